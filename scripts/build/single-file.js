// Pages that hold all that they need, for a double click.
import { readFileSync } from 'node:fs';
import { editorAttributes } from './editor-attributes.js';

const PAGES = {
  tetris: {
    title: 'Tetris',
    element: '<tetris-app standalone keyboard="page" lang="de"></tetris-app>',
    attributes: editorAttributes,
  },
  emmet: {
    title: 'Emmet',
    element: '<emmet-game lang="de"></emmet-game>',
    attributes: () => 'lang storage tasks theme',
  },
  programming: {
    title: 'Programmieren mit Tetris',
    element: '<tetris-lesson course="programming" keyboard="page" lang="de"></tetris-lesson>',
    attributes: () => 'course lang storage theme',
  },
};

/**
 * A German page with one element, whose address can set some of that element's attributes.
 *
 * @param {keyof typeof PAGES} name
 * @param {string} script
 */
export function elementPage(name, script) {
  const { title, element, attributes } = PAGES[name];
  const template = readFileSync(new URL('single-file.html', import.meta.url), 'utf8')
    .replace('%TITLE%', title)
    .replace('%ELEMENT%', element)
    .replace('%ATTRIBUTES%', attributes);
  return singleFile(template, script);
}

/**
 * @param {string} template
 * @param {string} script
 */
export function singleFile(template, script) {
  // Either of these would change where the HTML parser ends the script.
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return withIcon(template).replace('<!-- %SCRIPT% -->', () => `<script>${inline}</script>`);
}

export const ICON_URL = `data:image/svg+xml,${encodeURIComponent(readFileSync('demo/icon.svg', 'utf8'))}`;

/** @param {string} template */
export function withIcon(template) {
  return template.replaceAll('%ICON%', () => ICON_URL);
}
