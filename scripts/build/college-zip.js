// The one download for the college. Only the bots' command in it needs Node.
import { readFileSync } from 'node:fs';
import { withIcon } from './single-file.js';
import { withoutMapComment } from './source-maps.js';
import { version } from './version.js';
import { zipOf } from './zip.js';

/** The folder has no version in its name, because Firefox finds a page's stored data only at the same path. */
const TOP_FOLDER = 'tetris-elements';

/** The starters' instructions name this path of the command. */
const COMMAND_FOLDER = 'Bots/tetris-elements/dist';

/**
 * Which files of the build the zip has, and what replaces the matched start of each path.
 *
 * @type {[RegExp, string][]}
 */
const PLACES = [
  [/^LICENSES\.txt$/, '$&'],
  [/^desktop\//, 'Spielen/'],
  [/^(studio|programming|emmet)\.html$/, 'Unterricht/$&'],
  [/^(tetris|course|emmet)[\w.-]*\.(js|css|zip)$/, 'Webseite/$&'],
  [/^templates\//, 'Webseite/$&'],
  [/^site\//, 'Handbuch/'],
  [/^starters\//, 'Bots/'],
  [/^examples\//, 'Bots/Beispiele/'],
  [/^cli\//, `${COMMAND_FOLDER}/$&`],
];

/** @param {string} name */
const page = (name) =>
  withIcon(readFileSync(`scripts/college/${name}`, 'utf8')).replaceAll('%VERSION%', version);

/** @param {{fileName: string, code: string | Uint8Array}[]} built */
export function collegeZip(built) {
  const copied = built.flatMap(({ fileName, code }) => {
    const place = PLACES.find(([pattern]) => pattern.test(fileName));
    if (!place) return [];
    return [[fileName.replace(...place), typeof code === 'string' ? withoutMapComment(code) : code]];
  });
  return zipOf(TOP_FOLDER, {
    'LIESMICH.html': page('LIESMICH.html'),
    'Webseite/beispiel.html': page('beispiel.html'),
    // Without this file, Node would not read the command as an ES module.
    [`${COMMAND_FOLDER}/package.json`]: '{ "type": "module" }\n',
    ...Object.fromEntries(copied),
  });
}
