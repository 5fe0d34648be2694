// Which of a class's folders the commands of `--run` are for.
import { posix } from 'node:path';
import { readText } from '@tetris-elements/i18n';
import { oneLine } from '@tetris-elements/store/files';
import { moodleSubmissionOf, type ClassFile } from '@tetris-elements/store/class-files';
import { folderOf, importPathOf, ownerOf, SCRIPT } from '../bot-files.js';
import type { OwnFiles } from './bot-folder.js';
import { namesFile, type RunCommand } from './run-commands.js';

/** What a pupil's own build has left behind. It may be newer than the source, or name paths of the pupil's computer. */
const BUILD_OUTPUT = /(^|\/)(bin|obj|__pycache__|venv)\/|\.class$/i;
const JAVASCRIPT = /\.[cm]?js(\.txt)?$/i;
const SOURCE = /\.(py|java|cs|c|cpp|h|rs|go|kt|php|rb|lua|sh|ps1|bat|cmd|ts|[cm]?js)$/i;

export interface ProgramFolder {
  readonly name: string;
  readonly command: RunCommand;
  /** The file that the command names. */
  readonly main: ClassFile;
  readonly files: readonly ClassFile[];
}

/** Each folder that holds a file which a command names. The first such command is taken. */
export function findProgramFolders(
  files: readonly ClassFile[],
  commands: readonly RunCommand[],
): ProgramFolder[] {
  const candidates = commands
    .flatMap((command) => files.flatMap((main) => (namesFile(command, main.name) ? { command, main } : [])))
    .sort((one, other) => folderOf(one.main).length - folderOf(other.main).length);
  const found: typeof candidates = [];
  for (const candidate of candidates) {
    const { main } = candidate;
    // A pupil's program includes its subfolders. A program in the class's own folder does not include the pupils'.
    const isPart = found.some(
      ({ main: outer }) =>
        isWithin(main, outer) && (ownerOf(outer) === ownerOf(main) || isBuildOutput(main, outer)),
    );
    if (!isPart) found.push(candidate);
  }
  const mains = found.map(({ main }) => main);
  const owners = new Map(files.map((file) => [file, mains.findLast((main) => isWithin(file, main))]));
  return found.map(({ command, main }) => ({
    name: nameOf(main, mains),
    command,
    main,
    files: files.filter((file) => owners.get(file) === main),
  }));
}

/** Whether a file needs no row or reason besides this program's. */
export function isPartOf({ main, files }: ProgramFolder, file: ClassFile): boolean {
  // Eclipse and IntelliJ put the compiled classes beside the folder of the sources.
  if (!files.includes(file))
    return Boolean(main.pupil) && ownerOf(file) === ownerOf(main) && file.name.endsWith('.class');
  // JavaScript beside a program in another language may be a bot too.
  return !SCRIPT.test(file.name) || JAVASCRIPT.test(main.name) || isBuildOutput(file, main);
}

/** In Moodle's download without folders, only the names of the files tell the pupils apart. */
function isWithin(file: ClassFile, main: ClassFile): boolean {
  return (
    file.path.startsWith(folderOf(main)) &&
    (!moodleSubmissionOf(file.path) || ownerOf(file) === ownerOf(main))
  );
}

function pathFrom(main: ClassFile, file: ClassFile): string {
  return importPathOf(file).slice(folderOf(main).length);
}

function isBuildOutput(file: ClassFile, main: ClassFile): boolean {
  return BUILD_OUTPUT.test(pathFrom(main, file));
}

function nameOf(main: ClassFile, mains: readonly ClassFile[]): string {
  const folder = oneLine(posix.basename(folderOf(main)).replace(/\.zip$/i, '')) || 'Bot';
  if (!main.pupil) return folder;
  const hasSeveral = mains.some((other) => other !== main && ownerOf(other) === ownerOf(main));
  return hasSeveral && folder !== main.pupil ? `${main.pupil} – ${folder}` : main.pupil;
}

/** The files for the copy, and the text of all source files, by which equal code is found. */
export async function readProgram(program: ProgramFolder): Promise<{ files: OwnFiles; code: string }> {
  const files = new Map<string, Blob>();
  const sources: string[] = [];
  for (const file of program.files) {
    const isOutput = isBuildOutput(file, program.main);
    if (isOutput && program.command.build) continue;
    const read = SOURCE.test(file.name) && !isOutput ? await readText(file.content) : undefined;
    if (read && 'text' in read) sources.push(read.text);
    // The text has no byte-order mark, which javac would refuse.
    const content = read?.ok && file.name.endsWith('.java') ? new Blob([read.text]) : file.content;
    files.set(pathFrom(program.main, file), content);
  }
  return { files, code: sources.join('\n') };
}
