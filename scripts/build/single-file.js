import { readFileSync } from 'node:fs';

/** The page that holds the whole game, for a double click. */
export function singleFile(script) {
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('demo/icon.svg', 'utf8'))}`;
  // Either of these would change where the HTML parser ends the script.
  const inline = script.replace(/<(?=\/script|!--)/gi, '\\x3C');
  return readFileSync(new URL('single-file.html', import.meta.url), 'utf8')
    .replace('%ICON%', () => icon)
    .replace('<!-- %SCRIPT% -->', () => `<script>${inline}</script>`);
}
