// Writes the bundles, the package's entries, types, command and examples, the desktop folder, the college's zip and the site
// to dist/, or to the folder that --out names.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { botExamples, botStarters } from './build/bot-kit.js';
import { bundle } from './build/bundle.js';
import { cli } from './build/cli.js';
import { collegeZip } from './build/college-zip.js';
import { desktopFolder } from './build/desktop.js';
import { dropIn } from './build/drop-ins.js';
import { notices } from './build/notices.js';
import { elementPage } from './build/single-file.js';
import { site } from './build/site.js';
import { withSourceMap } from './build/source-maps.js';
import { libraryOf, STUDIO, studioFile } from './build/studio.js';
import { translationTemplates } from './build/translation-templates.js';
import { wikiFiles } from './build/wikis.js';
import { declarations } from './package/declarations.js';
import { frameworkTypes } from './package/frameworks.js';
import { library } from './package/library.js';

const { out } = parseArgs({ options: { out: { type: 'string', default: 'dist' } } }).values;

// Each game is bundled alone, so that neither weighs on the other.
const tetris = await dropIn('index', 'es', { withMap: true });
const emmet = await dropIn('emmet', 'es', { withMap: true });
const course = await dropIn('course', 'es', { withMap: true });
const classic = await dropIn('index', 'iife', { withMap: true });
const courseClassic = await dropIn('course', 'iife', { withMap: true });
const emmetClassic = await dropIn('emmet', 'iife');
const page = elementPage('tetris', classic.code);
const studio = await bundle([STUDIO], 'iife');
const command = await cli();

const files = [
  ...withSourceMap('tetris.js', tetris),
  ...withSourceMap('emmet.js', emmet),
  ...withSourceMap('course.js', course),
  ...withSourceMap('tetris.classic.js', classic),
  ...withSourceMap('course.classic.js', courseClassic),
  { fileName: 'tetris.css', code: readFileSync('packages/apps/app/src/tetris.css', 'utf8') },
  { fileName: 'tetris.html', code: page },
  { fileName: 'emmet.html', code: elementPage('emmet', emmetClassic.code) },
  { fileName: 'programming.html', code: elementPage('programming', courseClassic.code) },
  { fileName: 'studio.html', code: studioFile(studio.code, libraryOf(classic, courseClassic)) },
  { fileName: 'LICENSES.txt', code: notices([tetris, emmet, course, studio, ...command]) },
  ...translationTemplates(tetris.code, emmet.code, course.code),
  ...wikiFiles(classic.code, notices([tetris])),
  ...command,
  ...Object.entries(botExamples()).map(([name, code]) => ({ fileName: `examples/${name}`, code })),
  ...Object.entries(botStarters()).map(([path, code]) => ({ fileName: `starters/${path}`, code })),
  ...desktopFolder(page, notices([tetris])),
  ...(await library()),
  ...declarations(),
  ...frameworkTypes(JSON.parse(readFileSync('custom-elements.json', 'utf8'))),
  ...(await site()),
];
files.push({ fileName: 'tetris-elements.zip', code: collegeZip(files) });

// Another folder may hold files that aren't ours.
if (out === 'dist') rmSync(out, { recursive: true, force: true });
for (const { fileName, code, mode } of files) {
  mkdirSync(dirname(join(out, fileName)), { recursive: true });
  writeFileSync(join(out, fileName), code, { mode });
}

console.log(`Built into ${out}`);
