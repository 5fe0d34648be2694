import { isMislabelled } from './german-copy.js';
import { LANGUAGE_FILE_LIMIT, LanguageFileError } from './language-file-error.js';
import { readBody } from './read-body.js';
import { readText } from './read-text.js';
import { readXliff, type Translations } from './xliff.js';

/** How long a download may take, in milliseconds. */
const DOWNLOAD_TIMEOUT = 30_000;

/** The encoding that an XML file declares, unless it is one of Unicode, which the byte-order mark tells. */
const DECLARED_ENCODING = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf|ucs|unicode)([^"']+)/i;

/** Reads a file from disk. It never throws. */
export async function readLanguageFile(file: File): Promise<Translations | LanguageFileError> {
  try {
    return await read(file, file.name);
  } catch (error) {
    return error instanceof LanguageFileError ? error : new LanguageFileError('unreadable');
  }
}

/** Downloads a file. It never throws. Aborting `download` ends it early. */
export async function fetchLanguageFile(
  url: string,
  download: AbortController,
): Promise<Translations | LanguageFileError> {
  const timer = setTimeout(() => download.abort(), DOWNLOAD_TIMEOUT);
  try {
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok) throw new LanguageFileError('http', String(response.status));
    return await read(await readBody(response, LANGUAGE_FILE_LIMIT), url.split(/[?#]/)[0]!);
  } catch (error) {
    return error instanceof LanguageFileError ? error : new LanguageFileError('unreachable');
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}

async function read(content: Blob, path: string): Promise<Translations> {
  if (content.size > LANGUAGE_FILE_LIMIT) throw new LanguageFileError('too-large');
  const translations = readXliff(await xmlText(content));
  if (isMislabelled(translations, path)) throw new LanguageFileError('still-german');
  return translations;
}

/** An editor may save a file as UTF-8 and leave its declaration, so that counts only for other files. */
async function xmlText(content: Blob): Promise<string> {
  const first = await readText(content);
  if (!first.ok && first.problem === 'unreadable') throw new LanguageFileError('unreadable');
  const declared = DECLARED_ENCODING.exec(first.text.slice(0, 200))?.[1];
  const isAscii = first.text.length === content.size;
  const encoding = declared && (!first.ok || isAscii) ? knownEncoding(declared) : undefined;
  const read = encoding ? await readText(content, encoding) : first;
  if (!read.ok) throw new LanguageFileError('wrong-encoding', (encoding ?? 'UTF-8').toUpperCase());
  return read.text;
}

function knownEncoding(label: string): string {
  try {
    new TextDecoder(label);
    return label;
  } catch {
    throw new LanguageFileError('unknown-encoding', label);
  }
}
