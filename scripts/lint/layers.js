// Checks that imports run only downward. Tests may import anything.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { filesIn } from '../files.js';

const ELEMENTS = 'game board preview score controls saves highscores settings sound announcer replay'.split(
  ' ',
);
/** These know no Tetris, so both games use them. */
const GENERAL = ['i18n', 'store', 'ui'];
const SUPPORT = ['engine', ...GENERAL, 'formats', 'protocol', 'part'];

const before = (list, name) => list.slice(0, list.indexOf(name));

const MAY_IMPORT = {
  engine: [],
  ...Object.fromEntries(GENERAL.map((name) => [name, before(GENERAL, name)])),
  formats: ['engine'],
  protocol: before(SUPPORT, 'protocol'),
  part: before(SUPPORT, 'part'),
  ...Object.fromEntries(ELEMENTS.map((name) => [name, SUPPORT])),
  app: [...SUPPORT, ...ELEMENTS],
  emmet: GENERAL,
};

const isSource = (path) => path.split('/')[2] === 'src' && !path.endsWith('.test.ts');

function objectionTo(specifier, path) {
  const own = path.split('/')[1];
  if (!MAY_IMPORT[own]) return `${own} has no layer in scripts/lint/layers.js`;
  if (specifier.startsWith('.')) {
    const stays = posix.join(posix.dirname(path), specifier).startsWith(`packages/${own}/`);
    return stays ? undefined : 'a relative import must stay in its package';
  }
  if (own === 'engine') return 'the engine imports nothing';
  const [scope, name] = specifier.split('/');
  if (scope === 'tetris-elements') return 'that is the built package';
  // A package may name itself, as the generated German of i18n does.
  if (scope !== '@tetris-elements' || name === own || MAY_IMPORT[own].includes(name)) return undefined;
  return `${own} may import only ${MAY_IMPORT[own].join(', ') || 'itself'}`;
}

for (const path of filesIn('packages', '.ts').filter(isSource)) {
  for (const { fileName: specifier } of ts.preProcessFile(readFileSync(path, 'utf8')).importedFiles) {
    const objection = objectionTo(specifier, path);
    if (!objection) continue;
    console.error(`${path} imports ${specifier}, but ${objection}.`);
    process.exitCode = 1;
  }
}
