import { openAsBlob, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Source } from '@tetris-elements/store/class-files';

/**
 * A file, a zip or a folder on disk, for `readClassFiles`. A link inside a folder could lead to any of the user's
 * files, so it is not followed, and `onLink` gets its path.
 */
export function diskSource(path: string, onLink: (path: string) => void): Source {
  const diskPath = resolve(path);
  const name = basename(diskPath);
  const kind = kindOf(diskPath);
  if (kind === 'file') return { name, diskPath, open: async () => (await openAsBlob(diskPath)) as Blob };
  if (kind === 'other') return { name, open: () => Promise.reject(new Error(`${diskPath} is not a file.`)) };
  const list = async (): Promise<Source[]> => {
    const children: Source[] = [];
    for (const child of await readdir(diskPath, { withFileTypes: true })) {
      if (child.isSymbolicLink()) onLink(join(path, child.name));
      else children.push(diskSource(join(path, child.name), onLink));
    }
    return children;
  };
  return { name, list };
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
