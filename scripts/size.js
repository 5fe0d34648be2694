// Prints the gzip bytes that load before the first round, and fails above the budget.
import { gzipSync } from 'node:zlib';
import { bundleModule } from './build/bundle.js';

const BUDGET = 30_000;

const chunks = await bundleModule('packages/app/src/all.ts', 'tetris');
const first = new Set(chunks.filter(({ isEntry }) => isEntry));
// A set's loop also visits what is added on the way, which follows static imports to any depth.
for (const { imports } of first) {
  for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
}

let total = 0;
for (const chunk of chunks) {
  const bytes = gzipSync(chunk.code).length;
  if (first.has(chunk)) total += bytes;
  console.log(
    `${String(bytes).padStart(6)}  ${first.has(chunk) ? 'at first ' : 'on demand'}  ${chunk.fileName}`,
  );
}
console.log(`${total} gzip bytes load before the first round; the budget is ${BUDGET}.`);
if (total > BUDGET) process.exitCode = 1;
