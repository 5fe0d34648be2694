import { decodeText } from './text.js';

export type FileProblem = 'too-large' | 'empty' | 'cut-off' | 'not-json' | 'unreadable';

export type JsonFile =
  { readonly ok: true; readonly value: unknown } | { readonly ok: false; readonly problem: FileProblem };

/** Reads JSON of at most `limit` bytes, however an editor has saved it. It never throws. */
export async function readJsonFile(file: Blob, limit: number): Promise<JsonFile> {
  if (file.size > limit) return { ok: false, problem: 'too-large' };
  let text: string;
  try {
    // Trimming also takes off a second byte-order mark, which some editors add.
    text = decodeText(new Uint8Array(await file.arrayBuffer())).text.trim();
  } catch {
    return { ok: false, problem: 'unreadable' };
  }
  if (!text) return { ok: false, problem: 'empty' };
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    return { ok: false, problem: endsTooSoon(text) ? 'cut-off' : 'not-json' };
  }
}

/** Whether the text begins as a JSON object or array and leaves it open. */
function endsTooSoon(text: string): boolean {
  if (!/^(\{\s*("|$)|\[)/.test(text)) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index]!;
    if (character === '"') inString = !inString;
    // A backslash takes the next character with it.
    else if (inString) index += character === '\\' ? 1 : 0;
    else if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) && --depth === 0) return false;
  }
  return true;
}

/** Hands a value to the player as a file. */
export function downloadJson(fileName: string, value: unknown): void {
  download(fileName, new Blob([JSON.stringify(value), '\n'], { type: 'application/json' }));
}

export function download(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(content);
  link.click();
  // Safari fetches the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}
