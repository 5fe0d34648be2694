import type { Source } from './types.js';

/** TypeScript's own types lack these members. */
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };
type FolderHandle = FileSystemHandle & { values(): AsyncIterable<FileSystemHandle> };

/** The files and folders of a drop. Call it during the event, as the browser empties the list afterwards. */
export function droppedSources({ items }: DataTransfer): Source[] {
  return [...items].flatMap((item: DroppedItem) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    // In a page that was opened as a file, Chromium lists a folder only through its handle. No other browser has that.
    const handle = item.getAsFileSystemHandle?.();
    return handle
      ? { name: entry.name, list: async () => childrenOfHandle(await handle) }
      : sourceOfEntry(entry);
  });
}

async function childrenOfHandle(folder: FileSystemHandle): Promise<Source[]> {
  const children: Source[] = [];
  for await (const child of (folder as FolderHandle).values()) {
    const { name, kind } = child;
    if (kind === 'directory') children.push({ name, list: () => childrenOfHandle(child) });
    else children.push({ name, open: () => (child as FileSystemFileHandle).getFile() });
  }
  return children;
}

function sourceOfEntry(entry: FileSystemEntry): Source {
  const { name } = entry;
  if (entry.isDirectory) return { name, list: () => childrenOfEntry(entry as FileSystemDirectoryEntry) };
  return {
    name,
    open: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  };
}

async function childrenOfEntry(folder: FileSystemDirectoryEntry): Promise<Source[]> {
  const reader = folder.createReader();
  const children: Source[] = [];
  // A call gives only some of the entries.
  while (true) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!entries.length) return children;
    children.push(...entries.map(sourceOfEntry));
  }
}
