import { zipSync } from 'fflate';

/**
 * A zip with one top folder. The same files give the same bytes.
 *
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files By their paths in that folder.
 */
export function zipOf(folder, files) {
  const entries = Object.entries(files).map(([path, content]) => [`${folder}/${path}`, Buffer.from(content)]);
  // A zip holds local times, so this date is the same in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2026, 0, 1) });
}
