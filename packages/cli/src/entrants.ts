import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  BOT_FILE_LIMIT,
  builtInEntrant,
  ENTRANT_LIMIT,
  withDistinctNames,
  type Entrant,
} from '@tetris-elements/arena';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { oneLine } from '@tetris-elements/files';
import type { Translator } from '@tetris-elements/i18n';
import { commandEntrant } from './command-entrant.js';
import { moduleEntrant } from './module-entrant.js';
import { countIn, type Options } from './options.js';
import { UsageError } from './usage-error.js';
import { refusals } from './words.js';

const MODULE = /\.m?js$/i;
const LEVEL = 'level:';

type Refusals = ReturnType<typeof refusals>;

/** Throws a `UsageError` if an argument names nothing, or if there are too few or too many bots. */
export function entrantsOf({ bots, contest, verbose }: Options, t: Translator): Entrant[] {
  const say = refusals(t);
  const entrants = bots.flatMap((argument) => entrantsNamedBy(argument, verbose, say));
  if (entrants.length < (contest.discipline === 'versus' ? 2 : 1)) throw new UsageError(say.few);
  if (entrants.length > ENTRANT_LIMIT) throw new UsageError(say.many(ENTRANT_LIMIT));
  return withDistinctNames(entrants);
}

/** An argument is a level, a folder, a module, or else a command. */
function entrantsNamedBy(argument: string, verbose: boolean, say: Refusals): Entrant[] {
  if (argument.startsWith(LEVEL)) {
    const level = countIn(argument.slice(LEVEL.length), 1, TOP_OPPONENT);
    if (level === undefined) throw new UsageError(say.level(argument));
    return [builtInEntrant(argument, level)];
  }
  const found = existsSync(argument) ? statSync(argument) : undefined;
  if (found?.isDirectory()) {
    const paths = modulesIn(argument);
    if (!paths.length) throw new UsageError(say.emptyFolder(argument));
    return paths.map((path) => entrantInFile(path, verbose, say));
  }
  if (found && MODULE.test(argument)) return [entrantInFile(argument, verbose, say)];
  // With a space it is a command, such as `node bot.js`.
  if (MODULE.test(argument) && !/\s/.test(argument)) throw new UsageError(say.missing(argument));
  return [commandEntrant(oneLine(argument), argument, verbose)];
}

function modulesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => MODULE.test(name) && !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => existsSync(path) && statSync(path).isFile());
}

function entrantInFile(path: string, verbose: boolean, say: Refusals): Entrant {
  if (statSync(path).size > BOT_FILE_LIMIT) throw new UsageError(say.large(path, BOT_FILE_LIMIT / 1e6));
  return moduleEntrant(oneLine(basename(path).replace(MODULE, '')), path, verbose);
}
