import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE = { name: 'tetris-elements', type: 'module', exports: { './*': './*.js' } };

/** A bot's own files, by their paths with `/`. */
export type OwnFiles = ReadonlyMap<string, Blob>;

export interface BotFolder {
  readonly path: string;
  /** A copy of the command's own folder, placed where a bot's `import 'tetris-elements/…'` finds it. */
  readonly library: string;
}

let root: string | undefined;
const roundCopies: string[] = [];

/**
 * Copies a bot's own files into a temporary folder. Node's permissions go by paths and follow links, so they are
 * given for this copy, which holds no link and nothing of another pupil.
 */
export async function botFolder(files: OwnFiles): Promise<BotFolder> {
  const path = await temporaryCopy(
    new Map([...files].filter(([name]) => !/(^|\/)package\.json$/i.test(name))),
  );
  // Without a type, Node tells modules from CommonJS by their syntax.
  writeFileSync(join(path, 'package.json'), '{}');
  return { path, library: libraryIn(dirname(path)) };
}

/** Writes the files into a new folder, which is removed when the command ends. */
export async function temporaryCopy(files: OwnFiles): Promise<string> {
  root ??= temporaryRoot();
  const path = mkdtempSync(join(root, 'bot-'));
  for (const [name, content] of files) {
    const target = join(path, name);
    if (!target.startsWith(path + sep)) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, new Uint8Array(await content.arrayBuffer()));
  }
  return path;
}

/** Copies a temporary folder for one round, so that rounds share none of the files that a program writes. */
export function roundCopy(folder: string): string {
  const path = mkdtempSync(`${folder}-`);
  roundCopies.push(path);
  cpSync(folder, path, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
  return path;
}

/** Windows may still have a file open. What is left is removed when the command ends. */
export async function removeRoundCopies(): Promise<void> {
  await Promise.allSettled(roundCopies.splice(0).map((path) => rm(path, { recursive: true, force: true })));
}

function libraryIn(folder: string): string {
  return join(folder, 'node_modules', PACKAGE.name);
}

function temporaryRoot(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tetris-arena-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  cpSync(dirname(fileURLToPath(import.meta.url)), libraryIn(folder), { recursive: true, dereference: true });
  writeFileSync(join(libraryIn(folder), 'package.json'), JSON.stringify(PACKAGE));
  return folder;
}
