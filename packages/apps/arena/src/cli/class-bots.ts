import { realpathSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { oneLine } from '@tetris-elements/store/files';
import { readClassFiles } from '@tetris-elements/store/class-files';
import type { Translator } from '@tetris-elements/i18n';
import { findBots, type ClassBot, type ClassBots, type OtherFile } from '../bot-files.js';
import { BOT_FILE_LIMIT, botFileProblemText, readBotSource } from '../index.js';
import { diskSource } from './disk-source.js';
import { ownFilesInFolder, ownFilesOnDisk, type BotFiles } from './own-files.js';
import { findProgramFolders, isPartOf, type ProgramFolder } from './program-folders.js';
import { PYTHON, type RunCommand } from './run-commands.js';
import { outputTexts } from './messages.js';

/** The programs that run a file with this ending. */
const RUNNERS: Record<string, string> = {
  '.py': PYTHON,
  '.java': 'java',
  '.jar': 'java -jar',
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
};

/** What `--run` takes for a starter's file with this ending. */
const LANGUAGES: Record<string, string> = { '.py': 'python', '.java': 'java', '.cs': 'csharp' };

interface FoundBot {
  readonly name: string;
  readonly source: string;
  /** It decides between bots of one name. */
  readonly path: string;
  ownFiles(): Promise<BotFiles>;
}

/** A file that does not play. */
export interface LeftOut {
  readonly path: string;
  readonly reason: string;
}

/** What one argument holds. */
interface Batch extends ClassBots {
  readonly path: string;
  readonly programs: readonly ProgramFolder[];
  readonly isSingleFile: boolean;
  /** The name of the folder or zip, or of the folder around a single file. */
  readonly folder: string;
}

/** The bots in these files, folders and zips, and the reason for each other file. */
export async function findBotsAt(
  paths: readonly string[],
  commands: readonly RunCommand[],
  t: Translator,
): Promise<{ bots: FoundBot[]; programs: (ProgramFolder & { path: string })[]; leftOut: LeftOut[] }> {
  const leftOut: LeftOut[] = [];
  const batches: Batch[] = [];
  for (const path of paths) {
    const batch = await batchAt(path, commands, (link) =>
      leftOut.push({ path: link, reason: outputTexts(t).link }),
    );
    batches.push(batch);
    for (const other of batch.others)
      leftOut.push({ path: batch.isSingleFile ? path : other.file.path, reason: reasonFor(other, t) });
  }
  const taken = new Set(batches.flatMap(takenPathsOf));
  const bots = batches.flatMap((batch) =>
    batch.bots.map((bot) => ({
      name: nameAcrossBatches(batches, batch, bot),
      source: bot.source,
      path: join(resolve(batch.path), bot.file.path),
      ownFiles: () => (batch.isSingleFile ? ownFilesOnDisk(bot, taken) : ownFilesInFolder(batch, bot)),
    })),
  );
  const programs = batches.flatMap(({ path, programs }) =>
    programs.map((program) => ({ ...program, path: join(resolve(path), program.main.path) })),
  );
  return { bots, programs, leftOut };
}

/** Each argument is read by itself, since the folders in one of them are pupils and the arguments are not. */
async function batchAt(
  path: string,
  commands: readonly RunCommand[],
  onLink: (path: string) => void,
): Promise<Batch> {
  const source = diskSource(path, onLink);
  const isSingleFile = !('list' in source) && !/\.zip$/i.test(path);
  const folder = isSingleFile ? basename(dirname(resolve(path))) : source.name.replace(/\.zip$/i, '');
  // The folder around a single file may be named by Moodle.
  const named = isSingleFile ? { ...source, name: `${folder}/${source.name}` } : source;
  const { files, leftOut } = await readClassFiles([named], BOT_FILE_LIMIT);
  const programs = isSingleFile ? [] : findProgramFolders(files, commands);
  const rest = files.filter((file) => !programs.some((program) => isPartOf(program, file)));
  const found = await findBots({ files: rest, leftOut });
  return { ...found, programs, path, isSingleFile, folder };
}

/** What a bot that is named by its file may not import. A module without a default export is only there to be imported. */
function takenPathsOf({ bots, others }: Batch): string[] {
  const isLibrary = ({ source }: ClassBot): boolean => {
    const parsed = readBotSource(source);
    return parsed.kind === 'module' && !parsed.hasDefaultExport;
  };
  if (bots.every(isLibrary)) return [];
  return [...bots, ...others].flatMap(({ file }) =>
    'diskPath' in file && file.diskPath
      ? join(realpathSync(dirname(file.diskPath)), basename(file.diskPath))
      : [],
  );
}

/** Where two arguments bring bots of one name, as `Anna/bot.js Ben/bot.js` do, those are named after their folders. */
function nameAcrossBatches(
  batches: readonly Batch[],
  { folder, bots }: Batch,
  { name, file }: ClassBot,
): string {
  const isAlike = batches.some(
    (other) => other.folder !== folder && other.bots.some((bot) => bot.name === name),
  );
  if (!isAlike || name === file.pupil) return name;
  return oneLine(bots.length > 1 ? `${folder} – ${name}` : folder) || name;
}

function reasonFor({ file, problem }: OtherFile, t: Translator): string {
  const reason = botFileProblemText(problem, t);
  if (problem !== 'other-language') return reason;
  const path = 'diskPath' in file && file.diskPath ? relative('.', file.diskPath) : file.name;
  const runner = RUNNERS[extname(file.name).toLowerCase()];
  // The line is there to be copied into a shell, so it holds no path in which a shell would run something.
  const isHarmless = /^[\p{L}\p{M}\p{N} _./\\-]+$/u.test(path);
  const example = runner && isHarmless ? `${runner} ${path}` : `${PYTHON} bot.py`;
  const texts = outputTexts(t);
  const language = LANGUAGES[extname(file.name).toLowerCase()];
  const sentences = [reason, texts.nameCommand(`"${example}"`), language && texts.runStarter(language)];
  return sentences.filter(Boolean).join(' ');
}
