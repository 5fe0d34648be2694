import { existsSync, lstatSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { TOP_OPPONENT } from '@tetris-elements/engine';
import { oneLine } from '@tetris-elements/store/files';
import type { Translator } from '@tetris-elements/i18n';
import {
  botFileProblemText,
  compareNames,
  equalCodeOf,
  MAX_BOTS,
  readBotSource,
  readCount,
  tooManyBotsText,
  withDistinctNames,
} from '../index.js';
import { botFolder } from './bot-folder.js';
import { buildFolder } from './build-folder.js';
import { findBotsAt, type LeftOut } from './class-bots.js';
import { quoted, withPathsQuoted } from './command-line.js';
import type { Launch } from './launch.js';
import { readProgram } from './program-folders.js';
import type { BotFiles } from './own-files.js';
import { log } from './log.js';
import type { Options } from './options.js';
import { IS_WINDOWS } from './system.js';
import { UsageError } from './usage-error.js';
import { outputTexts, usageErrorTexts } from './messages.js';

const LEVEL = 'level:';
const BOT_FILE = /\.(m?js(\.txt)?|zip)$/i;

export interface Entrant {
  readonly name: string;
  /** Copies and builds what the bot needs. It is called once, before the contest. */
  prepare(this: void, signal: AbortSignal): Launch | Promise<Launch>;
}

export interface Participants {
  /** In the order of their names, so that the order of the arguments shows nowhere. */
  readonly entrants: readonly Entrant[];
  readonly equalCode: number[][];
  readonly leftOut: readonly LeftOut[];
  readonly hasModules: boolean;
  readonly hasCommands: boolean;
}

/** Logs which files are left out. Throws a `UsageError` if an argument names nothing, or if there are too few or too many bots. */
export async function participantsOf(
  { bots: args, contest, runCommands }: Options,
  t: Translator,
): Promise<Participants> {
  const texts = usageErrorTexts(t);
  const paths: string[] = [];
  const all: (Entrant & { path: string; code?: string })[] = [];
  let hasCommands = false;
  for (const argument of args) {
    if (argument.startsWith(LEVEL)) {
      const level = readCount(argument.slice(LEVEL.length), [1, TOP_OPPONENT]);
      if (level === undefined) throw new UsageError(texts.level(argument));
      all.push({ name: argument, path: argument, prepare: () => ({ kind: 'level', level }) });
    } else if (exists(argument) && !isProgram(argument)) paths.push(argument);
    else if (isMissingPath(argument)) throw new UsageError(texts.missing(argument));
    else {
      const command = exists(argument) ? quoted(resolve(argument)) : withPathsQuoted(argument);
      all.push({ name: oneLine(argument), path: argument, prepare: () => ({ kind: 'command', command }) });
      hasCommands = true;
    }
  }

  const { bots, programs, leftOut: notBots } = await findBotsAt(paths, runCommands, t);
  const leftOut: LeftOut[] = [];
  const leaveOut = (file: LeftOut): void => {
    leftOut.push(file);
    log(`${file.path} – ${file.reason}`);
  };
  notBots.forEach(leaveOut);
  for (const command of runCommands)
    if (!programs.some((program) => program.command === command)) log(outputTexts(t).noFolder(command.run));
  const count = all.length + bots.length + programs.length;
  if (count < (contest.discipline === 'versus' ? 2 : 1)) throw new UsageError(texts.few);
  if (count > MAX_BOTS) throw new UsageError(tooManyBotsText(t));
  for (const { name, source, path, ownFiles } of bots) {
    const files = await ownFiles();
    for (const file of files.damaged) leaveOut({ path: file, reason: botFileProblemText('not-utf-8', t) });
    all.push({ name, path, code: files.code, prepare: () => copyModule(source, files) });
  }
  for (const program of programs) {
    const { files, code } = await readProgram(program);
    const { name, path, command } = program;
    all.push({ name, path, code, prepare: (signal) => buildFolder(name, command, files, signal, t) });
    hasCommands = true;
  }

  all.sort((one, other) => compareNames(one.name, other.name) || compareNames(one.path, other.path));
  const equalCode = equalCodeOf(all.map(({ code }) => code));
  return { entrants: withDistinctNames(all), equalCode, leftOut, hasModules: bots.length > 0, hasCommands };
}

async function copyModule(source: string, { main, files }: BotFiles): Promise<Launch> {
  const parsed = readBotSource(source);
  if (parsed.kind === 'broken') return { kind: 'failed', failure: parsed.failure };
  return { kind: parsed.kind, folder: await botFolder(files), main };
}

/** A broken link counts too, so that a name which a shell's `*` has brought is never taken for a command. */
function exists(path: string): boolean {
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
  if (exists(argument)) return false;
  if (!/\s/.test(argument)) return BOT_FILE.test(argument) || /[/\\]/.test(argument);
  const folder = dirname(argument);
  return /\.zip$/i.test(argument) || (BOT_FILE.test(argument) && /\s/.test(folder) && existsSync(folder));
}
