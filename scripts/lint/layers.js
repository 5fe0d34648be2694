// Checks that imports run only downward, that each is declared, and that none goes in a circle.
// Tests may import anything.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { filesIn } from '../files.js';
import { ELEMENTS } from '../package/entries.js';
import { importsOf, reachableFrom } from '../package/imports.js';

/** These know no Tetris, so both games use them. Each may import those before it. */
const GENERAL = ['files', 'i18n', 'page', 'store', 'ui'];
const SUPPORT = [...GENERAL, 'engine', 'formats', 'solver', 'bots', 'protocol', 'tetris-ui'];
const PARTS = ELEMENTS.map(({ name }) => name).filter((name) => !['app', 'emmet', 'lesson'].includes(name));

/** @type {Record<string, string[]>} */
const MAY_IMPORT = {
  engine: [],
  ...Object.fromEntries(GENERAL.map((name, index) => [name, GENERAL.slice(0, index)])),
  formats: ['engine'],
  solver: ['engine', 'page'],
  bots: ['engine', 'formats', 'i18n', 'page'],
  arena: ['bots', 'engine', 'files', 'formats', 'i18n', 'page'],
  scorm: [],
  protocol: ['engine', 'formats', 'page'],
  'tetris-ui': SUPPORT.slice(0, -1),
  ...Object.fromEntries(PARTS.map((name) => [name, SUPPORT])),
  lesson: [...SUPPORT, ...PARTS, 'scorm'],
  // The lesson only for `all.ts`, which defines every tag.
  app: [...SUPPORT, ...PARTS, 'lesson'],
  emmet: GENERAL,
  studio: [...SUPPORT, ...PARTS, 'app', 'arena', 'lesson'],
  cli: ['arena', 'bots', 'engine', 'files', 'i18n'],
};

/** @param {string} path */
const packageOf = (path) => path.split('/')[1];
/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8');

const sources = filesIn('packages', '.ts').filter((path) =>
  /^packages\/[^/]+\/src\/(?!.*\.test\.ts$)/.test(path),
);
/** Without the imports of types, which load nothing. */
const compiled = new Map(
  sources.map((path) => [
    path,
    ts.transpile(read(path), { module: ts.ModuleKind.Preserve, verbatimModuleSyntax: true }),
  ]),
);

/** @param {string} path */
const compiledOf = (path) => compiled.get(path) ?? '';

/**
 * @param {string} path
 * @param {{specifier: string, source?: string}} imported
 * @returns {string | undefined}
 */
function objectionTo(path, { specifier, source }) {
  const own = packageOf(path);
  if (!MAY_IMPORT[own]) return `${own} has no layer in scripts/lint/layers.js`;
  if (specifier.startsWith('.')) {
    return source && packageOf(source) === own ? undefined : 'a relative import must stay in its package';
  }
  if (own === 'engine') return 'the engine imports nothing';
  if (own === 'cli' && specifier.startsWith('node:')) return undefined;
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const { dependencies = {} } = JSON.parse(read(`packages/${own}/package.json`));
  if (!dependencies[name]) return `packages/${own}/package.json doesn't declare ${name}`;
  if (!source || MAY_IMPORT[own].includes(packageOf(source))) return undefined;
  return `${own} may import only ${MAY_IMPORT[own].join(', ') || 'itself'}`;
}

/** @param {string} path */
function isInCircle(path) {
  const imported = importsOf(path, compiledOf(path)).flatMap(({ source }) => source ?? []);
  return reachableFrom(imported, compiledOf).includes(path);
}

const problems = sources.flatMap((path) => [
  ...importsOf(path, read(path)).flatMap((imported) => {
    const objection = objectionTo(path, imported);
    return objection ? `${path} imports ${imported.specifier}, but ${objection}.` : [];
  }),
  ...(isInCircle(path) ? [`${path} imports itself by way of other files.`] : []),
]);

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
