// Reports the gzip bytes of the builds. Sizes are not designed for, so only a leap fails.
import { gzipSync } from 'node:zlib';
import { bundle } from './build/bundle.js';
import { ENTRIES } from './package/entries.js';

const ALARM = 250_000;

/** @param {string} name An entry of the package. */
const sizeOf = async (name) => gzipSync((await bundle([ENTRIES[name]])).code).length;

const sizes = {
  'tetris.js': await sizeOf('index'),
  'emmet.js': await sizeOf('emmet'),
  'course.js': await sizeOf('course'),
  'tetris-elements/basic': await sizeOf('basic'),
};

for (const [name, bytes] of Object.entries(sizes)) console.log(`${String(bytes).padStart(7)}  ${name}`);
if (sizes['tetris.js'] > ALARM) {
  console.error(`tetris.js is above ${ALARM} gzip bytes. Has a library slipped in?`);
  process.exitCode = 1;
}
