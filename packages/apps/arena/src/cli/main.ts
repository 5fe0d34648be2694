#!/usr/bin/env node
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { version } from '@tetris-elements/store/version';
import { runArena } from './arena.js';
import { quoted } from './command-line.js';
import { participantsOf } from './participants.js';
import { defaultCores, readOptions, translatorFor } from './options.js';
import { UsageError } from './usage-error.js';
import { helpText, tryHelpText } from './messages.js';

/** It names this file, because `npx` would offer whatever package has our name where ours is not installed. */
const COMMAND = `node ${quoted(relative('.', fileURLToPath(import.meta.url)))} arena`;

const args = process.argv.slice(2);
const t = translatorFor(args);

// The results are also written if the reader of the output, such as `head`, closes it early.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  const options = readOptions(args, t);
  if (options === 'version') process.stdout.write(`${version}\n`);
  else if (options === 'help') process.stdout.write(helpText(COMMAND, defaultCores(), t));
  else process.exitCode = await runArena(options, await participantsOf(options, t), t);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  process.stderr.write(`${error.message}\n${tryHelpText(COMMAND, t)}\n`);
  process.exitCode = 2;
}
