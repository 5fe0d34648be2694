// Extracts the messages into xliff/de.xlf, and builds the German module from it.
// With --check both stay as they are, and one that is out of date is a failure.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const XLIFF = 'xliff/de.xlf';
const MODULE = 'packages/shared/i18n/src/generated/de.ts';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8');
/** @param {string} text */
const lines = (text) => text.replaceAll('\r\n', '\n');

const before = new Map([XLIFF, MODULE].map((path) => [path, read(path)]));
const problems = [];
try {
  execSync('lit-localize extract --config xliff/lit-localize.json', { stdio: 'inherit' });
  execSync('lit-localize build --config xliff/lit-localize.json', { stdio: 'inherit' });
  execSync(`prettier --write --log-level warn ${MODULE}`, { stdio: 'inherit' });

  // The build would fall back to English.
  for (const [unit, id] of read(XLIFF).matchAll(/<trans-unit id="(.*?)"[^]*?<\/trans-unit>/g)) {
    if (!/<target[^>/]*>(?!\s*<\/target>)/.test(unit)) problems.push(`${id} has no German in ${XLIFF}.`);
  }
  for (const [path, text] of check ? before : []) {
    if (lines(read(path)) !== lines(text)) problems.push(`${path} is out of date: run \`npm run messages\`.`);
  }
} finally {
  if (check) for (const [path, text] of before) writeFileSync(path, text);
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
