// Reports the gzip bytes of the builds. It fails only if tetris.js has grown a lot.
import { gzipSync } from 'node:zlib';
import { bundle } from './build/bundle.js';
import { dropIn } from './build/drop-ins.js';
import { ENTRIES } from './package/entries.js';

const LIMIT = 250_000;

/** @param {{code: string}} chunk */
const sizeOf = ({ code }) => gzipSync(code).length;

const sizes = {
  'tetris.js': sizeOf(await dropIn('index')),
  'emmet.js': sizeOf(await dropIn('emmet')),
  'course.js': sizeOf(await dropIn('course')),
  'tetris-elements/basic': sizeOf(await bundle([ENTRIES.basic])),
};

for (const [name, bytes] of Object.entries(sizes)) console.log(`${String(bytes).padStart(7)}  ${name}`);
if (sizes['tetris.js'] > LIMIT) {
  console.error(`tetris.js is above ${LIMIT} gzip bytes. Has a library slipped in?`);
  process.exitCode = 1;
}
