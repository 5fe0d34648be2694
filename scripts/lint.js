// Runs every static check, even after one has failed. Run it through npm, which puts the tools on the path.
import { spawnSync } from 'node:child_process';

const rulesOff = [
  'no-invalid-css', // its CSS is older than nesting and container queries
  'no-incompatible-type-binding', // it refuses Lit's `nothing`, and a string for `.style`
]
  .map((rule) => `--rules.${rule} off`)
  .join(' ');

/** @type {Record<string, string>} */
const CHECKS = {
  ESLint: 'eslint --max-warnings 0',
  Prettier: 'prettier --check --log-level warn .',
  types: 'tsc',
  // Apart, so that no code for a page can lean on Node's globals.
  'types of the command': 'tsc -p packages/apps/arena/src/cli',
  'types of the examples': 'tsc -p examples && tsc -p examples/tsconfig.page.json',
  'types of the site': 'tsc -p site',
  // The path comes first: after --strict it would be read as that flag's value, and no file would be checked.
  templates: `lit-analyzer "packages/*/*/src/**/!(*.test).ts" --strict --maxWarnings 0 ${rulesOff}`,
  layers: 'node scripts/lint/layers.js',
  browsers: 'node scripts/lint/browsers.js',
  styles:
    'stylelint "packages/*/*/src/**/*.styles.ts" && stylelint --custom-syntax postcss "packages/*/*/src/*.css"',
  messages: 'node scripts/messages.js --check',
  reference: 'node scripts/reference.js --check',
  size: 'node scripts/size.js',
};

const failed = Object.keys(CHECKS).filter((name) => {
  console.log(`\nChecking ${name}`);
  return spawnSync(CHECKS[name], { shell: true, stdio: 'inherit' }).status !== 0;
});

console.log(failed.length ? `\nFailed: ${failed.join(', ')}` : '\nEvery check passed.');
process.exitCode = failed.length ? 1 : 0;
