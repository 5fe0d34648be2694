import { compareStrings } from '../names.js';
import { placeOf, sharedDepth } from './pupils.js';
import {
  CLASS_FILE_LIMITS as LIMITS,
  type ClassFileProblem,
  type ClassFiles,
  type PathFilter,
  type Source,
  type SourceFolder,
} from './types.js';
import { filesInZip, maxExcessBytes, unpack, type FileEntry } from './zip.js';

/** What Windows and macOS add to folders and zips by themselves. */
const SYSTEM_FILE = /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;
const HIDDEN = /^(\.|node_modules$)/;
const ZIP = /\.zip$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|t?gz|bz2|xz|zst|zipx)$/i;

/** A zip may have this many entries, counting its folders and the system's files. */
const ENTRY_LIMIT = 10 * LIMITS.count;
/** All zips together may have this many, since a small zip can hold many zips with long lists. */
const ALL_ENTRIES_LIMIT = 3 * ENTRY_LIMIT;

type Path = readonly string[];

/**
 * All files in these files, folders and zips, in the order of their paths, and the reason for each that is left
 * out. `fileLimit` is the most bytes of a file that is not a zip. It never throws.
 *
 * @param filter A file whose path it refuses is not read, gets no reason, and counts towards no limit.
 */
export async function readClassFiles(
  sources: readonly Source[],
  fileLimit: number,
  filter: PathFilter = () => true,
): Promise<ClassFiles> {
  const reader = new ClassFileReader(fileLimit, filter);
  await reader.readAll(sources, []);
  const { files, leftOut } = reader;
  const shared = sharedDepth(
    [...files, ...leftOut.filter(({ problem }) => problem !== 'hidden')].map(({ path }) => path),
  );
  const placed = <Item extends { path: Path }>(items: Item[]) =>
    items
      .map(({ path, ...rest }) => ({ ...placeOf(path, shared), ...rest }))
      .sort((first, second) => compareStrings(first.path, second.path));
  return { files: placed(files), leftOut: placed(leftOut) };
}

class ClassFileReader {
  readonly files: { path: Path; content: Blob; diskPath?: string }[] = [];
  readonly leftOut: { path: Path; problem: ClassFileProblem }[] = [];

  private readonly hidden = new Set<string>();
  private count = 0;
  private entryCount = 0;
  private unpacked = 0;

  constructor(
    private readonly fileLimit: number,
    private readonly filter: PathFilter,
  ) {}

  async readAll(sources: readonly Source[], parent: Path): Promise<void> {
    const named = sources.map((source) => ({ source, parts: partsOf(source) }));
    named.sort((first, second) => compareStrings(first.parts.join('/'), second.parts.join('/')));
    let refusedFolder: string | undefined;
    for (const { source, parts } of named) {
      // A hidden file or folder is read if the user has chosen it.
      if (!this.isWanted(parent, parts, parent.length ? 0 : 1)) continue;
      const path = [...parent, ...parts];
      if (!('list' in source) && !this.passesFilter(path)) continue;
      if (this.count++ < LIMITS.count) await this.read(source, path);
      // Past the limit, one reason stands for all that remains of a folder.
      else if (parent.length) return this.leaveOut(parent, 'too-many');
      else if (parts[0] !== refusedFolder) this.leaveOut([(refusedFolder = parts[0] ?? '')], 'too-many');
    }
  }

  private async read(source: Source, path: Path): Promise<void> {
    try {
      if ('list' in source) return await this.readFolder(source, path);
      if (!('open' in source)) return await this.addFile(path, source, 0);
      await this.addFile(path, await source.open(), 0, source.diskPath);
    } catch {
      this.leaveOut(path, 'unreadable');
    }
  }

  private async readFolder(folder: SourceFolder, path: Path): Promise<void> {
    if (path.length > LIMITS.folderDepth) return this.leaveOut(path, 'too-deep');
    const children = (await folder.list()).filter(({ name }) => !SYSTEM_FILE.test(name));
    if (children.length) await this.readAll(children, path);
    else this.leaveOut(path, 'empty-folder');
  }

  /** `depth` is the number of zips around the file. */
  private async addFile(path: Path, content: Blob, depth: number, diskPath?: string): Promise<void> {
    const problem = this.problemOf(path, content.size, depth);
    if (problem) this.leaveOut(path, problem);
    else if (isZip(path)) await this.readZip(path, content, depth + 1);
    else this.files.push({ path, content, ...(diskPath && { diskPath }) });
  }

  private problemOf(path: Path, size: number, depth: number): ClassFileProblem | undefined {
    if (OTHER_ARCHIVE.test(path.at(-1) ?? '')) return 'other-archive';
    if (!isZip(path)) return size > this.fileLimit ? 'too-large' : undefined;
    if (depth >= LIMITS.zipDepth) return 'too-deep';
    return size > LIMITS.unpacked ? 'too-much' : undefined;
  }

  /** A zip that would pass a limit is left out as a whole, before any of it is unpacked. */
  private async readZip(zipPath: Path, zip: Blob, depth: number): Promise<void> {
    const limit = Math.min(this.entryCount + ENTRY_LIMIT, ALL_ENTRIES_LIMIT);
    const entries = await filesInZip(zip, () => ++this.entryCount <= limit);
    if (typeof entries === 'string') return this.leaveOut(zipPath, entries);
    const visible = entries
      .map((entry) => ({ entry, parts: split(entry.filename) }))
      .filter(({ parts }) => this.isWanted(zipPath, parts, 0))
      .map(({ entry, parts }) => ({ entry, path: [...zipPath, ...parts] }));
    const wanted = visible
      .filter(({ path }) => this.passesFilter(path))
      .map((file) => ({ ...file, problem: this.problemOf(file.path, file.entry.uncompressedSize, depth) }));
    const size = wanted.reduce((sum, { entry, problem }) => sum + (problem ? 0 : sizeOf(entry)), 0);
    if (!visible.length) return this.leaveOut(zipPath, 'empty-folder');
    if (this.count + wanted.length > LIMITS.count) return this.leaveOut(zipPath, 'too-many');
    if (this.unpacked + size > LIMITS.unpacked) return this.leaveOut(zipPath, 'too-much');

    this.count += wanted.length;
    for (const { entry, path, problem } of wanted) {
      const content = problem ?? (await this.unpack(entry));
      if (typeof content === 'string') this.leaveOut(path, content);
      else await this.addFile(path, content, depth);
    }
  }

  /** The size of a damaged entry may be false, so it counts as the most that it can have been. */
  private async unpack(entry: FileEntry): Promise<Blob | ClassFileProblem> {
    if (this.unpacked + sizeOf(entry) > LIMITS.unpacked) return 'too-much';
    const content = await unpack(entry);
    this.unpacked += sizeOf(entry);
    if (content === 'damaged') this.unpacked += maxExcessBytes(entry);
    return content;
  }

  private passesFilter(path: Path): boolean {
    return isZip(path) || this.filter(path.join('/'));
  }

  /** Notes a hidden file or folder as left out, once. It looks for those from the part at index `from`. */
  private isWanted(parent: Path, parts: Path, from: number): boolean {
    if (parts.some((part) => SYSTEM_FILE.test(part))) return false;
    const hiddenAt = parts.findIndex((part, index) => index >= from && HIDDEN.test(part));
    if (hiddenAt < 0) return true;
    const path = [...parent, ...parts.slice(0, hiddenAt + 1)];
    const key = path.join('/');
    if (!this.hidden.has(key) && this.hidden.size < LIMITS.count) {
      this.hidden.add(key);
      this.leaveOut(path, 'hidden');
    }
    return false;
  }

  private leaveOut(path: Path, problem: ClassFileProblem): void {
    this.leftOut.push({ path, problem });
  }
}

const isZip = (path: Path): boolean => ZIP.test(path.at(-1) ?? '');

const sizeOf = (entry: FileEntry): number => Math.max(entry.uncompressedSize, entry.compressedSize);

/** A file of a picked folder knows its path in that folder. */
function partsOf(source: Source): string[] {
  return split(('webkitRelativePath' in source && source.webkitRelativePath) || source.name);
}

/** macOS writes an umlaut as two characters, and some programs on Windows put backslashes into a zip. */
function split(path: string): string[] {
  const parts = path
    .normalize()
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part));
  return parts.length ? parts : ['_'];
}
