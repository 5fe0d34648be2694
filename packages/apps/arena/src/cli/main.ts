#!/usr/bin/env node
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runArena } from './arena.js';
import { quoted } from './command-line.js';
import { entrantsOf } from './entrants.js';
import { readOptions, translatorFor } from './options.js';
import { UsageError } from './usage-error.js';
import { helpWords, tryHelpWords } from './words.js';

/** It names this file, because `npx` would offer whatever package has our name where ours is not installed. */
const COMMAND = `node ${quoted(relative('.', fileURLToPath(import.meta.url)))} arena`;

const args = process.argv.slice(2);
const t = translatorFor(args);

// A reader that has seen enough, such as `head`, is no reason to drop the results.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  const options = readOptions(args, t);
  if (options) process.exitCode = await runArena(options, await entrantsOf(options, t), t);
  else process.stdout.write(helpWords(COMMAND, t));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  process.stderr.write(`${error.message}\n${tryHelpWords(COMMAND, t)}\n`);
  process.exitCode = 2;
}
