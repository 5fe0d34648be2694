// What a bot may read. In a folder that it shares with other bots, that is only itself and the modules that it imports.
import { openAsBlob, realpathSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { readText } from '@tetris-elements/i18n';
import type { ClassFile } from '@tetris-elements/store/class-files';
import {
  folderOf,
  importedPaths,
  importPathOf,
  ownerOf,
  type ClassBot,
  type ClassBots,
} from '../bot-files.js';
import { BOT_FILE_LIMIT } from '../bot-source.js';
import type { OwnFiles } from './bot-folder.js';

const IMPORTABLE = /\.([cm]?js|json)$/;

export interface BotFiles {
  /** The path of the bot's module among the files. */
  readonly main: string;
  readonly files: OwnFiles;
  /** The text of that module and of all that it imports. */
  readonly code: string;
  /** The imported files that are left out, as they are not UTF-8. */
  readonly damaged: readonly string[];
}

type Lookup = (path: string) => Promise<Blob | undefined> | Blob | undefined;

/** For a bot that was found in a folder or a zip. */
export function ownFilesInFolder({ bots, others }: ClassBots, bot: ClassBot): Promise<BotFiles> {
  const isNear = (file: ClassFile): boolean =>
    bot.file.pupil ? ownerOf(file) === ownerOf(bot.file) : file.path.startsWith(folderOf(bot.file));
  const otherPupils = new Set(bots.flatMap((other) => (other.file.pupil ? ownerOf(other.file) : [])));
  otherPupils.delete(ownerOf(bot.file));
  // A program or an unreadable script in a flat folder is another pupil's work.
  const near = others.flatMap(({ file, problem }) => {
    const isPart = problem === 'not-a-bot' || problem === 'part-of-bot' || file.name.endsWith('.cjs');
    return isPart && 'content' in file && isNear(file) && !otherPupils.has(ownerOf(file))
      ? { path: importPathOf(file), content: file.content }
      : [];
  });
  const isAlone = !bots.some((other) => other !== bot && isNear(other.file));
  const files = new Map(isAlone ? near.map(({ path, content }) => [path, content]) : []);
  return withImports(bot, files, (path) => near.find((file) => file.path === path)?.content);
}

/**
 * For a bot that was named by its file. Its folder may be the teacher's home, so it gets only what it imports.
 *
 * @param taken The paths on disk that belong to the contest's other bots.
 */
export function ownFilesOnDisk(bot: ClassBot, taken: ReadonlySet<string>): Promise<BotFiles> {
  const folder = realpathSync(dirname(bot.file.diskPath!));
  return withImports(bot, new Map(), async (path) => {
    const inFolder = posix.relative(`/a/${posix.dirname(bot.file.path)}`, `/a/${path}`);
    const target = join(folder, inFolder);
    // A dot begins both a hidden name and a way out of the folder.
    if (/(^|[/\\])\./.test(inFolder) || taken.has(target)) return undefined;
    try {
      const found = statSync(target);
      const isPlain = found.isFile() && found.size <= BOT_FILE_LIMIT && realpathSync(target) === target;
      return isPlain ? ((await openAsBlob(target)) as Blob) : undefined;
    } catch {
      // The bot is told of the missing import when it starts.
      return undefined;
    }
  });
}

async function withImports(
  { file, source }: ClassBot,
  files: Map<string, Blob>,
  lookup: Lookup,
): Promise<BotFiles> {
  const own = importPathOf(file);
  const modules = new Map([[own, source]]);
  const damaged = new Set<string>();
  for (const [path, text] of modules) {
    for (const imported of importedPaths(path, text)) {
      const content = !modules.has(imported) && IMPORTABLE.test(imported) && (await lookup(imported));
      if (!content) continue;
      const read = await readText(content);
      if (read.ok) {
        files.set(imported, content);
        modules.set(imported, read.text);
      } else {
        files.delete(imported);
        damaged.add(imported);
      }
    }
  }
  // Node takes no other ending, such as `.JS` or `.js.txt`, for a module.
  const main = /\.m?js$/.test(own) ? own : `${own}.mjs`;
  files.set(main, new Blob([source]));
  return { main, files, code: [...modules.values()].join('\n'), damaged: [...damaged] };
}
