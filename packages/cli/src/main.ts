#!/usr/bin/env node
import { runArena } from './arena.js';
import { entrantsOf } from './entrants.js';
import { readOptions, translatorFor } from './options.js';
import { UsageError } from './usage-error.js';
import { helpWords, tryHelpWords } from './words.js';

const args = process.argv.slice(2);
const t = translatorFor(args);

// A reader that has seen enough, such as `head`, is no reason to drop the results.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  const options = readOptions(args, t);
  if (options) process.exitCode = await runArena(options, entrantsOf(options, t), t);
  else process.stdout.write(helpWords(t));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  process.stderr.write(`${error.message}\n${tryHelpWords(t)}\n`);
  process.exitCode = 2;
}
