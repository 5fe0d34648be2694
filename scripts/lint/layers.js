// Checks that imports follow the layers, that each is declared, and that none goes in a circle.
// An import of a type counts like any other. Tests may import anything.
import { readFileSync } from 'node:fs';
import { filesIn } from '../files.js';
import { ENTRIES } from '../package/entries.js';
import { FOLDERS, LAYERS } from '../package/folders.js';
import { importsOf } from '../package/imports.js';

/** These know no Tetris, so the Emmet game uses them too. */
const GENERAL = ['i18n', 'store', 'ui'];

/**
 * What a package may import from its own layer. One that is not listed may import nothing from it.
 *
 * @type {Record<string, string[]>}
 */
const WITHIN_LAYER = {
  formats: ['engine'],
  solver: ['engine'],
  bots: ['engine', 'formats'],
  store: ['i18n'],
  ui: ['i18n', 'store'],
  protocol: GENERAL,
  'tetris-ui': [...GENERAL, 'protocol'],
  // Only the entries `all.ts`, `course.ts` and `drop-in.ts` import these.
  app: ['course', 'lab', 'lesson'],
  course: ['emmet', 'lab', 'lesson'],
  lab: ['arena'],
  studio: ['app', 'arena', 'course', 'emmet', 'lab', 'lesson'],
};

/** @param {string} path */
const packageOf = (path) => path.split('/')[2];
/** @param {string} name */
const layerOf = (name) => LAYERS.indexOf(FOLDERS[name].split('/')[1]);
/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8');

/** @param {string} own */
function allowedFor(own) {
  const earlier = Object.keys(FOLDERS).filter((name) => layerOf(name) < layerOf(own));
  const allowed = [...earlier, ...(WITHIN_LAYER[own] ?? [])];
  const knowsNoTetris = own === 'emmet' || GENERAL.includes(own);
  return knowsNoTetris ? allowed.filter((name) => GENERAL.includes(name)) : allowed;
}

/**
 * @param {string} path
 * @param {{specifier: string, source?: string}} imported
 * @returns {string | undefined}
 */
function problemWith(path, { specifier, source }) {
  const own = packageOf(path);
  // The version is read from the root's package.json.
  if (source === 'package.json') return undefined;
  if (specifier.startsWith('.')) {
    return source && packageOf(source) === own ? undefined : 'a relative import must stay in its package';
  }
  if (specifier.startsWith('node:') && path.startsWith(`${FOLDERS.arena}/src/cli/`)) return undefined;
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const { dependencies = {} } = JSON.parse(read(`${FOLDERS[own]}/package.json`));
  if (!dependencies[name]) return `${FOLDERS[own]}/package.json doesn't declare ${name}`;
  if (!source || allowedFor(own).includes(packageOf(source))) return undefined;
  return `${own} may import only ${allowedFor(own).join(', ') || 'itself'}`;
}

const sources = filesIn('packages', '.ts').filter((path) =>
  /^packages\/[^/]+\/[^/]+\/src\/(?!.*\.test\.ts$)/.test(path),
);
const imports = new Map(sources.map((path) => [path, importsOf(path, read(path))]));

/**
 * All files that a file imports, to any depth.
 *
 * @param {string} path
 */
function importedBy(path) {
  /** @param {string} importer */
  const sourcesOf = (importer) => (imports.get(importer) ?? []).flatMap(({ source }) => source ?? []);
  const reached = new Set(sourcesOf(path));
  for (const importer of reached) for (const source of sourcesOf(importer)) reached.add(source);
  return [...reached];
}

const problems = [...imports].flatMap(([path, list]) => [
  ...list.flatMap((imported) => {
    const problem = problemWith(path, imported);
    return problem ? `${path} imports ${imported.specifier}, but ${problem}.` : [];
  }),
  ...(importedBy(path).includes(path) ? [`${path} imports itself by way of other files.`] : []),
]);

const botFile = importedBy(ENTRIES.basic).find((path) => ['bots', 'solver'].includes(packageOf(path)));
if (botFile) problems.push(`${ENTRIES.basic} must import no bot and no solver, but it reaches ${botFile}.`);

const courseFile = importedBy(ENTRIES.index).find((path) => ['emmet', 'lab'].includes(packageOf(path)));
if (courseFile)
  problems.push(`${ENTRIES.index} must import neither the lab nor Emmet, but it reaches ${courseFile}.`);

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
