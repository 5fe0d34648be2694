// Which of a class's files are bots, and what they are called. The studio and the command both use this.
import { compareStrings, oneLine } from '@tetris-elements/store/files';
import { readText } from '@tetris-elements/i18n';
import {
  moodleSubmissionOf,
  type ClassFile,
  type ClassFileProblem,
  type ClassFiles,
  type LeftOutFile,
} from '@tetris-elements/store/class-files';
import { readBotSource } from './bot-source.js';

/** Some editors and platforms add `.txt`. */
export const SCRIPT = /\.m?js(\.txt)?$/i;
const PROGRAM = /\.(py|java|jar|class|cs|c|cpp|rs|go|kt|php|rb|lua|ts|cjs|sh|ps1|bat|cmd|exe)(\.txt)?$/i;

export type BotFileProblem =
  | ClassFileProblem
  | 'not-utf-8'
  | 'empty'
  /** A program that only the command can run, and only if the teacher names it. */
  | 'other-language'
  /** JavaScript that a bot imports, or that lies in the folder of a pupil's bot and is none itself. */
  | 'part-of-bot'
  | 'not-a-bot';

export interface ClassBot {
  /** Two bots may have one name. */
  readonly name: string;
  readonly source: string;
  readonly file: ClassFile;
}

export interface OtherFile {
  readonly file: ClassFile | LeftOutFile;
  readonly problem: BotFileProblem;
}

/** Each file is in exactly one of the two lists. Both are in the order of the paths. */
export interface ClassBots {
  readonly bots: ClassBot[];
  readonly others: OtherFile[];
}

interface Script {
  readonly file: ClassFile;
  readonly source: string;
  /** `bot` has a default export or speaks the protocol. `broken` has a syntax error. */
  readonly kind: 'bot' | 'broken' | 'plain';
  readonly imports: readonly string[];
}

/** A script with a mistake in it is a bot too, so that its pupil gets a row that names the mistake. */
export async function findBots({ files, leftOut }: ClassFiles): Promise<ClassBots> {
  const others: OtherFile[] = leftOut.map((file) => ({ file, problem: file.problem }));
  const scripts: Script[] = [];
  for (const file of files) {
    const script = await readScript(file);
    if (typeof script === 'string') others.push({ file, problem: script });
    else scripts.push(script);
  }
  const parts = partsOfBots(scripts);
  for (const { file } of parts) others.push({ file, problem: 'part-of-bot' });
  others.sort((one, other) => compareStrings(one.file.path, other.file.path));
  return { bots: withNames(scripts.filter((script) => !parts.has(script))), others };
}

/** The path by which a file is imported. It lacks the prefix that Moodle gives to a file's name. */
export function importPathOf(file: ClassFile): string {
  return folderOf(file) + file.name;
}

/** The path of a file's folder, with its last slash. */
export function folderOf({ path }: ClassFile): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** The paths that a module's relative imports lead to. One that leads out of the class's files begins with `..`. */
export function importedPaths(path: string, source: string): string[] {
  const parsed = readBotSource(source);
  const specifiers = parsed.kind === 'module' ? parsed.imports.map(({ specifier }) => specifier) : [];
  return specifiers
    .filter((specifier) => /^\.\.?\//.test(specifier))
    .map((specifier) => {
      const parts = path.split('/').slice(0, -1);
      for (const part of specifier.normalize().split('/')) {
        if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
        else if (part && part !== '.') parts.push(part);
      }
      return parts.join('/');
    });
}

async function readScript(file: ClassFile): Promise<Script | BotFileProblem> {
  if (!SCRIPT.test(file.name)) return PROGRAM.test(file.name) ? 'other-language' : 'not-a-bot';
  const read = await readText(file.content);
  if (!read.ok) return read.problem;
  const source = read.text.replace(/\r\n?/g, '\n');
  if (!source.trim()) return 'empty';
  const kind = kindOf(source);
  // Such a script speaks the protocol on its standard input, as a program in any other language does.
  if (kind === 'plain' && /\bprocess\.stdin\b/.test(source)) return 'other-language';
  return { file, source, kind, imports: importedPaths(importPathOf(file), source) };
}

function kindOf(source: string): Script['kind'] {
  const parsed = readBotSource(source);
  if (parsed.kind === 'broken') return parsed.failure.kind === 'threw' ? 'broken' : 'plain';
  return parsed.kind === 'worker' || parsed.hasDefaultExport ? 'bot' : 'plain';
}

function partsOfBots(scripts: readonly Script[]): Set<Script> {
  const imported = new Set<string>();
  const importers = new Set(scripts.filter(({ kind }) => kind === 'bot'));
  for (const { file, imports } of importers) {
    for (const path of imports) if (path !== importPathOf(file)) imported.add(path);
    for (const script of scripts) if (imports.includes(importPathOf(script.file))) importers.add(script);
  }
  const isImported = ({ file }: Script): boolean => imported.has(importPathOf(file));
  return new Set(
    scripts.filter((script) => {
      const own = scripts.filter(({ file }) => file.pupil && ownerOf(file) === ownerOf(script.file));
      const mains = own.filter((each) => each.kind === 'bot' && !isImported(each));
      if (mains.length === 1 && script !== mains[0]) return script.kind === 'plain' || isImported(script);
      // Among files of several pupils, one cannot take another's bot out of the contest by importing it.
      return script.kind === 'plain' && isImported(script);
    }),
  );
}

/** A key that tells two pupils of one name apart. */
export function ownerOf({ pupil, participant }: ClassFile): string {
  return [pupil, participant].join();
}

/** A bot is named after its file, but after the pupil where Moodle names one or where the files of two pupils have one name. */
function withNames(scripts: readonly Script[]): ClassBot[] {
  const stemOf = ({ name }: ClassFile): string => oneLine(name.replace(SCRIPT, ''));
  const files = scripts.map(({ file }) => file);
  const areAlike = new Set(files.map((file) => stemOf(file).toLowerCase())).size < files.length;
  const nameOf = (file: ClassFile): string => {
    if (!file.pupil || !(areAlike || moodleSubmissionOf(file.path))) return stemOf(file) || 'Bot';
    const hasSeveral = files.some((other) => other !== file && ownerOf(other) === ownerOf(file));
    return hasSeveral ? `${file.pupil} – ${stemOf(file)}` : file.pupil;
  };
  return scripts.map(({ file, source }) => ({ name: nameOf(file), source, file }));
}
