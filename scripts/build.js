// Writes the bundles, the single file and the demo site to dist/, or to the folder that --out names.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { bundleClassic, bundleModule } from './build/bundle.js';
import { singleFile } from './build/single-file.js';

const { out } = parseArgs({ options: { out: { type: 'string', default: 'dist' } } }).values;
const entry = 'packages/app/src/all.ts';

const chunks = await bundleModule(entry, 'tetris');
const classic = await bundleClassic(entry);

// Another folder may hold files that aren't ours.
if (out === 'dist') rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

for (const { fileName, code } of chunks) writeFileSync(join(out, fileName), code);
writeFileSync(join(out, 'tetris.classic.js'), classic);
writeFileSync(join(out, 'tetris.html'), singleFile(classic));
await build({ logLevel: 'warn', build: { outDir: resolve(out, 'demo'), emptyOutDir: out === 'dist' } });

console.log(`Built into ${out}`);
