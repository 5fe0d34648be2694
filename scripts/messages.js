// Extracts the messages into xliff/de.xlf, and writes each source file's German beside it, so that it loads
// with the code that shows it. With --check nothing is written, and whatever is out of date is a failure.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { filesIn } from './files.js';
import { extractMessages, readGerman } from './messages/extract.js';
import { generateFiles } from './messages/generate.js';
import { findProblems } from './messages/problems.js';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

function failOn(problems) {
  if (problems.length === 0) return;
  console.error(problems.join('\n'));
  process.exit(1);
}

const { messages, errors } = extractMessages();
// Going on would drop the German of a message that could not be read.
failOn(errors);

const german = readGerman();
const files = await generateFiles(messages, german);
const read = (path) => existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const changed = [...files.keys()].filter((path) => read(path) !== files.get(path));
const stale = filesIn('packages', '.de.ts').filter((path) => !files.has(path));
const problems = findProblems(messages, german);

if (check) {
  problems.push(...[...changed, ...stale].map((path) => `${path} is out of date: run \`npm run messages\``));
} else {
  for (const path of changed) writeFileSync(path, files.get(path));
  for (const path of stale) rmSync(path);
}
failOn(problems);
console.log(`${new Set(messages.map(({ name }) => name)).size} messages, all with their German.`);
