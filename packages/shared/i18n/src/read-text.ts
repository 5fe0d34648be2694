type TextFile =
  | { readonly ok: true; readonly text: string }
  | { readonly ok: false; readonly problem: 'unreadable' }
  /** The text is what could be read, with U+FFFD for the rest. */
  | { readonly ok: false; readonly problem: 'not-utf-8'; readonly text: string };

/** The text of a file. In a browser, a byte-order mark overrules `encoding`. It never throws. */
export async function readText(file: Blob, encoding = 'utf-8'): Promise<TextFile> {
  try {
    const text = await decode(file, encoding);
    return (await isDamaged(text, file)) ? { ok: false, problem: 'not-utf-8', text } : { ok: true, text };
  } catch {
    return { ok: false, problem: 'unreadable' };
  }
}

async function decode(file: Blob, encoding: string): Promise<string> {
  // Node has no FileReader.
  if (typeof FileReader === 'undefined') return new TextDecoder(encoding).decode(await file.arrayBuffer());
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** Bytes of another encoding come out as U+FFFD, and those of a wider one as zeros between the letters. */
async function isDamaged(text: string, file: Blob): Promise<boolean> {
  if (text.slice(0, 2).includes('\0')) return true;
  if (!text.includes('\ufffd')) return false;
  // A title or a name may hold that character itself. Such a file is valid UTF-8.
  const bytes = await file.arrayBuffer();
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}
