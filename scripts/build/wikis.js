import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { editorAttributes } from './editor-attributes.js';
import { BANNER, version } from './version.js';
import { zipOf } from './zip.js';

/** @param {string} name */
const source = (name) => readFileSync(`scripts/wikis/${name}`, 'utf8');

function loader() {
  const reserving = readFileSync('packages/apps/app/src/tetris.css', 'utf8');
  const css = transformSync(reserving, { loader: 'css', minify: true }).code.trim();
  return `${BANNER}\n${source('tetris-loader.js')}`
    .replace('%ATTRIBUTES%', editorAttributes())
    .replace("'%CSS%'", () => JSON.stringify(css));
}

/**
 * The zip that DokuWiki's Extension Manager installs. The same scripts give the same bytes.
 *
 * @param {string} classic
 * @param {string} licences
 */
export function dokuwikiPlugin(classic, licences) {
  const hash = createHash('sha256').update(loader()).update(classic).digest('hex').slice(0, 12);
  const copied = ['action.php', 'style.css', 'lang/en/lang.php', 'lang/de/lang.php', 'lang/fr/lang.php'];
  const files = {
    ...Object.fromEntries(copied.map((name) => [name, source(`dokuwiki/${name}`)])),
    'plugin.info.txt': source('dokuwiki/plugin.info.txt').replace('%VERSION%', version),
    // DokuWiki would fall back from this language to English, not to German.
    'lang/de-informal/lang.php': source('dokuwiki/lang/de/lang.php'),
    'syntax.php': source('dokuwiki/syntax.php')
      .replace('%ATTRIBUTES%', editorAttributes())
      .replace('%HASH%', hash),
    'icon.svg': readFileSync('demo/icon.svg', 'utf8').replace('<svg ', '<svg width="16" height="16" '),
    'tetris-loader.js': loader(),
    'tetris.classic.js': classic,
    'LICENSES.txt': licences,
  };
  return zipOf('tetriselements', files);
}

/**
 * What a wiki's administrator installs.
 *
 * @param {string} classic
 * @param {string} licences
 */
export function wikiFiles(classic, licences) {
  return [
    { fileName: 'tetris-loader.js', code: loader() },
    { fileName: 'tetris-dokuwiki.zip', code: dokuwikiPlugin(classic, licences) },
  ];
}
