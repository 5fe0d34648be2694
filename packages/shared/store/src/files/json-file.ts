import { readText } from '@tetris-elements/i18n';

export type FileProblem = 'too-large' | 'empty' | 'cut-off' | 'not-json' | 'not-utf-8' | 'unreadable';

type JsonFile =
  { readonly ok: true; readonly value: unknown } | { readonly ok: false; readonly problem: FileProblem };

/** Reads JSON of at most `limit` bytes. It never throws. */
export async function readJsonFile(file: Blob, limit: number): Promise<JsonFile> {
  if (file.size > limit) return { ok: false, problem: 'too-large' };
  const read = await readText(file);
  if (!read.ok && read.problem === 'unreadable') return read;
  // Trimming also takes off a second byte-order mark, which some editors add.
  const text = read.text.trim();
  if (!read.ok) return { ok: false, problem: problemOfDamaged(text) };
  if (!text) return { ok: false, problem: 'empty' };
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    return { ok: false, problem: endsTooSoon(text) ? 'cut-off' : 'not-json' };
  }
}

/** Saving as UTF-8 helps neither a picture nor a file that is cut off in the middle of a character. */
function problemOfDamaged(text: string): FileProblem {
  const readable = text.replace(/[\0\ufffd]/g, '').trim();
  if (!/^[{[]/.test(readable)) return 'not-json';
  return endsTooSoon(readable) ? 'cut-off' : 'not-utf-8';
}

/** Whether the text begins as a JSON object or array and leaves it open. */
function endsTooSoon(text: string): boolean {
  if (!/^(\{\s*("|$)|\[)/.test(text)) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index]!;
    if (character === '"') inString = !inString;
    // A backslash escapes the next character.
    else if (inString) index += character === '\\' ? 1 : 0;
    else if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) && --depth === 0) return false;
  }
  return true;
}
