import { readdirSync } from 'node:fs';

/**
 * The paths of all files below a folder that end as given, with forward slashes on every system.
 *
 * @param {string} folder
 * @param {string} ending
 */
export function filesIn(folder, ending) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(ending) && !path.includes('/node_modules/'))
    .sort();
}
