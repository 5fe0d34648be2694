import type { Source } from './types.js';

/** The files and folders of a drop. Call it during the event, as the browser empties the list afterwards. */
export function droppedSources({ items }: DataTransfer): Source[] {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? sourceOf(entry) : item.getAsFile()) ?? [];
  });
}

function sourceOf(entry: FileSystemEntry): Source {
  const { name } = entry;
  if (entry.isDirectory) return { name, list: () => childrenOf(entry as FileSystemDirectoryEntry) };
  return {
    name,
    open: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  };
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<Source[]> {
  const reader = folder.createReader();
  const children: Source[] = [];
  // Chromium gives at most 100 entries a call.
  while (true) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!entries.length) return children;
    children.push(...entries.map(sourceOf));
  }
}
