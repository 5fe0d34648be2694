import { existsSync, lstatSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import {
  botFileProblemText,
  builtInEntrant,
  ENTRANT_LIMIT,
  equalCodeOf,
  withDistinctNames,
  type Entrant,
} from '../index.js';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { oneLine } from '@tetris-elements/store/files';
import type { Translator } from '@tetris-elements/i18n';
import { botsAt, type LeftOut } from './class-bots.js';
import { commandEntrant } from './command-entrant.js';
import { quoted, withPathsQuoted } from './command-line.js';
import { moduleEntrant } from './module-entrant.js';
import { note } from './note.js';
import { countIn, type Options } from './options.js';
import { IS_WINDOWS } from './system.js';
import { UsageError } from './usage-error.js';
import { refusals } from './words.js';

const LEVEL = 'level:';
const BOT_FILE = /\.(m?js(\.txt)?|zip)$/i;
const BY_NAME = new Intl.Collator('en', { numeric: true });

export interface Entrants {
  /** In the order of their names, so that the order of the arguments shows nowhere. */
  readonly entrants: readonly Entrant[];
  readonly equalCode: number[][];
  readonly leftOut: readonly LeftOut[];
  readonly hasModules: boolean;
  readonly hasCommands: boolean;
}

/** Says which files are left out. Throws a `UsageError` if an argument names nothing, or if there are too few or too many bots. */
export async function entrantsOf(
  { bots: args, contest, verbose }: Options,
  t: Translator,
): Promise<Entrants> {
  const say = refusals(t);
  const paths: string[] = [];
  const all: { entrant: Entrant; path: string; code?: string }[] = [];
  let hasCommands = false;
  for (const argument of args) {
    if (argument.startsWith(LEVEL)) {
      const level = countIn(argument.slice(LEVEL.length), 1, TOP_OPPONENT);
      if (level === undefined) throw new UsageError(say.level(argument));
      all.push({ entrant: builtInEntrant(argument, level), path: argument });
    } else if (isThere(argument) && !isProgram(argument)) paths.push(argument);
    else if (isMissingPath(argument)) throw new UsageError(say.missing(argument));
    else {
      const command = isThere(argument) ? quoted(resolve(argument)) : withPathsQuoted(argument);
      all.push({ entrant: commandEntrant(oneLine(argument), command, verbose), path: argument });
      hasCommands = true;
    }
  }

  const { bots, leftOut: notBots } = await botsAt(paths, t);
  const leftOut: LeftOut[] = [];
  const leaveOut = (file: LeftOut): void => {
    leftOut.push(file);
    note(`${file.path} – ${file.reason}`);
  };
  notBots.forEach(leaveOut);
  const count = all.length + bots.length;
  if (count < (contest.discipline === 'versus' ? 2 : 1)) throw new UsageError(say.few);
  if (count > ENTRANT_LIMIT) throw new UsageError(say.many(ENTRANT_LIMIT));
  for (const { name, source, path, ownFiles } of bots) {
    const files = await ownFiles();
    for (const file of files.damaged) leaveOut({ path: file, reason: botFileProblemText('not-utf-8', t) });
    all.push({ entrant: moduleEntrant(name, source, files, verbose), path, code: files.code });
  }

  all.sort(
    (one, other) =>
      BY_NAME.compare(one.entrant.name, other.entrant.name) || BY_NAME.compare(one.path, other.path),
  );
  const entrants = withDistinctNames(all.map(({ entrant }) => entrant));
  const equalCode = equalCodeOf(all.map(({ code }) => code));
  return { entrants, equalCode, leftOut, hasModules: bots.length > 0, hasCommands };
}

/** A broken link counts too, so that a name which a shell's `*` has brought is never taken for a command. */
function isThere(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** A compiled program is its own command. A script is one only as `./name`, because `class/*` brings pupils' scripts too. */
function isProgram(path: string): boolean {
  if (!existsSync(path) || BOT_FILE.test(path)) return false;
  const found = statSync(path);
  const isNamedHere = /^\.[/\\][^/\\]+$/.test(path);
  const ending = extname(path).toLowerCase();
  if (!found.isFile()) return false;
  if (IS_WINDOWS) return ending === '.exe' || (isNamedHere && ['.bat', '.cmd'].includes(ending));
  return (found.mode & 0o111) !== 0 && (isNamedHere || !ending);
}

/** A space alone does not make a command: `My Bots/ada.js` is a path if that folder exists, and `node bot.js` is none. */
function isMissingPath(argument: string): boolean {
  if (isThere(argument)) return false;
  if (!/\s/.test(argument)) return BOT_FILE.test(argument) || /[/\\]/.test(argument);
  const folder = dirname(argument);
  return /\.zip$/i.test(argument) || (BOT_FILE.test(argument) && /\s/.test(folder) && existsSync(folder));
}
