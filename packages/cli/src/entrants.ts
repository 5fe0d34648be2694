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
import type { Options } from './options.js';
import { UsageError } from './usage-error.js';
import { refusals } from './words.js';

const MODULE = /\.m?js$/i;

/** Throws a `UsageError` if an argument names nothing, or if there are too few or too many bots. */
export function entrantsOf({ bots, contest, verbose }: Options, t: Translator): Entrant[] {
  const say = refusals(t);

  const inFile = (path: string): Entrant => {
    if (statSync(path).size > BOT_FILE_LIMIT) throw new UsageError(say.large(path, BOT_FILE_LIMIT / 1e6));
    return moduleEntrant(oneLine(basename(path).replace(MODULE, '')), path, verbose);
  };
  const namedBy = (argument: string): Entrant[] => {
    const level = /^level:(.*)/.exec(argument)?.[1];
    if (level !== undefined) {
      if (!/^\d+$/.test(level) || +level < 1 || +level > TOP_OPPONENT)
        throw new UsageError(say.level(argument));
      return [builtInEntrant(argument, +level)];
    }
    const found = existsSync(argument) ? statSync(argument) : undefined;
    if (found?.isDirectory()) {
      const files = readdirSync(argument)
        .filter((name) => MODULE.test(name) && !name.startsWith('.'))
        .sort();
      const paths = files
        .map((name) => join(argument, name))
        .filter((path) => existsSync(path) && statSync(path).isFile());
      if (!paths.length) throw new UsageError(say.emptyFolder(argument));
      return paths.map(inFile);
    }
    if (found && MODULE.test(argument)) return [inFile(argument)];
    if (MODULE.test(argument) && !/\s/.test(argument)) throw new UsageError(say.missing(argument));
    return [commandEntrant(oneLine(argument), argument, verbose)];
  };

  const entrants = bots.flatMap(namedBy);
  if (entrants.length < (contest.discipline === 'versus' ? 2 : 1)) throw new UsageError(say.few);
  if (entrants.length > ENTRANT_LIMIT) throw new UsageError(say.many(ENTRANT_LIMIT));
  return withDistinctNames(entrants);
}
