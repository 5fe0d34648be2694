import { readFileSync } from 'node:fs';
import { editorAttributes } from './editor-attributes.js';

/**
 * A page that holds all that it needs, for a double click. By default it is that of the game.
 *
 * @param {string} script
 * @param {string} [template]
 */
export function singleFile(script, template = 'single-file.html') {
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('demo/icon.svg', 'utf8'))}`;
  // Either of these would change where the HTML parser ends the script.
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return readFileSync(new URL(template, import.meta.url), 'utf8')
    .replace('%ATTRIBUTES%', editorAttributes)
    .replace('%ICON%', () => icon)
    .replace('<!-- %SCRIPT% -->', () => `<script>${inline}</script>`);
}
