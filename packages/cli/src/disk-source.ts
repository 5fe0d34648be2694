import { openAsBlob, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Source } from '@tetris-elements/files/class-files';

/** A file, a zip or a folder on disk, for `readClassFiles`. Links are followed. */
export function diskSource(path: string): Source {
  const diskPath = resolve(path);
  const name = basename(diskPath);
  const kind = kindOf(diskPath);
  if (kind === 'file') return { name, diskPath, open: async () => (await openAsBlob(diskPath)) as Blob };
  if (kind === 'other') return { name, open: () => Promise.reject(new Error(`${diskPath} is not a file.`)) };
  return {
    name,
    list: async () => (await readdir(diskPath)).map((child) => diskSource(join(diskPath, child))),
  };
}

/** A broken link, a pipe and a device are `other`. Reading a pipe might never end. */
function kindOf(path: string): 'file' | 'folder' | 'other' {
  try {
    const found = statSync(path);
    if (found.isDirectory()) return 'folder';
    return found.isFile() ? 'file' : 'other';
  } catch {
    return 'other';
  }
}
