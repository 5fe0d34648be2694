import {
  configure,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayReader,
  WARNING_PREPENDED_DATA,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { ClassFileProblem } from './types.js';

export type { FileEntry };

/** A browser inflates a chunk at once, and Deflate makes at most 1,032 bytes of one. */
const CHUNK = 16_384;
const DEFLATE_RATIO = 1032;

/** The checksum tells whether a file is whole, so its two headers need not agree. */
const UNPACKING = { checkCrc32: true, checkLocalDirectory: false };

/** The files in a zip. `hasRoom` is asked before each entry. Their paths are not checked. */
export async function filesInZip(zip: Blob, hasRoom: () => boolean): Promise<FileEntry[] | ClassFileProblem> {
  configure({ chunkSize: CHUNK, useWebWorkers: false });
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { filenameValidation: 'tolerant' });
  const files: FileEntry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (!hasRoom()) return 'too-many';
      if (!entry.directory && !entry.filename.endsWith('\\')) files.push(entry);
    }
  } catch {
    return 'damaged';
  }
  // Of a zip that is cut off, the reader may find only a zip that was inside it.
  return reader.warnings?.some(({ reason }) => reason === WARNING_PREPENDED_DATA) ? 'damaged' : files;
}

/** It stops as soon as more comes out than the zip says. */
export async function unpack(entry: FileEntry): Promise<Blob | ClassFileProblem> {
  if (entry.encrypted) return 'encrypted';
  try {
    return new Blob([await entry.arrayBuffer(UNPACKING)]);
  } catch (error) {
    return (error as Error).message === ERR_UNSUPPORTED_COMPRESSION ? 'other-archive' : 'damaged';
  }
}

/** The most bytes that `unpack` makes beyond the size that the zip says. */
export function maxExcessBytes({ compressedSize }: FileEntry): number {
  return Math.min(compressedSize, CHUNK) * DEFLATE_RATIO;
}
