import { readFileSync } from 'node:fs';

/** @param {string} name */
const source = (name) => readFileSync(`scripts/desktop/${name}`);
/**
 * Whatever Git has made of the line ends, each system gets those that it needs.
 *
 * @param {string} name
 * @param {string} lineEnd
 */
const text = (name, lineEnd) => source(name).toString().replace(/\r?\n/g, lineEnd);

/**
 * The folder to hand to a player: the game, its icon, and a script a system that puts it on the desktop.
 *
 * @param {string} page
 * @param {string} licences
 */
export function desktopFolder(page, licences) {
  return [
    { fileName: 'tetris.html', code: page },
    { fileName: 'tetris.ico', code: source('tetris.ico') },
    { fileName: 'tetris.png', code: source('tetris.png') },
    { fileName: 'icon-windows.cmd', code: text('icon-windows.cmd', '\r\n') },
    { fileName: 'icon-linux.sh', code: text('icon-linux.sh', '\n'), mode: 0o755 },
    { fileName: 'README.txt', code: text('README.txt', '\r\n') },
    { fileName: 'LICENSES.txt', code: licences },
  ].map((file) => ({ ...file, fileName: `desktop/${file.fileName}` }));
}
