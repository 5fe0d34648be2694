// Writes custom-elements.json and docs/elements/ from the JSDoc of the elements and from examples/elements/.
// With --check nothing is written, and whatever is out of date is a failure.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { gapsIn } from './reference/gaps.js';
import { createManifest, themeProperties } from './reference/manifest.js';
import { referencePages } from './reference/pages.js';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

const manifest = createManifest();
const gaps = gapsIn(manifest);
if (gaps.length > 0) {
  console.error(gaps.join('\n'));
  process.exit(1);
}

const files = {
  'custom-elements.json': JSON.stringify(manifest),
  ...referencePages(manifest, themeProperties()),
};

for (const [filepath, raw] of Object.entries(files)) {
  const text = await format(raw, { ...(await resolveConfig(filepath)), filepath });
  if (!check) {
    writeFileSync(filepath, text);
  } else if (!existsSync(filepath) || readFileSync(filepath, 'utf8').replaceAll('\r\n', '\n') !== text) {
    console.error(`${filepath} is out of date: run \`npm run reference\``);
    process.exitCode = 1;
  }
}
console.log(`${manifest.modules.length} elements.`);
