import { isMislabelled } from './german-copy.js';
import { LANGUAGE_FILE_LIMIT, LanguageFileError } from './language-file-error.js';
import { readText } from './read-text.js';
import { readXliff, type Translations } from './xliff.js';

/** How long a download may take, in milliseconds. */
const DOWNLOAD_TIMEOUT = 30_000;

/** The encoding that an XML file declares, unless it is one of Unicode, which the byte-order mark tells. */
const DECLARED_ENCODING = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf|ucs|unicode)([^"']+)/i;

/** Reads a file from disk. It never throws. */
export async function readLanguageFile(file: File): Promise<Translations | LanguageFileError> {
  try {
    if (file.size > LANGUAGE_FILE_LIMIT) throw new LanguageFileError('too-large');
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
    return await read(await bodyOf(response), url.split(/[?#]/)[0]!);
  } catch (error) {
    return error instanceof LanguageFileError ? error : new LanguageFileError('unreachable');
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}

/** Counts as it reads, since a compressed or streamed answer doesn't tell its size. */
async function bodyOf({ body }: Response): Promise<Blob> {
  if (!body) return new Blob();
  const reader = body.getReader();
  const chunks = [];
  let size = 0;
  while (true) {
    const { done, value: chunk } = await reader.read();
    if (done) return new Blob(chunks);
    size += chunk.length;
    if (size > LANGUAGE_FILE_LIMIT) throw new LanguageFileError('too-large');
    chunks.push(chunk);
  }
}

async function read(content: Blob, path: string): Promise<Translations> {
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
