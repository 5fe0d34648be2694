import { decodeText } from '@tetris-elements/files';
import { isMislabelled } from './german-copy.js';
import { LANGUAGE_FILE_LIMIT, LanguageFileError } from './language-file-error.js';
import { readXliff, type Translations } from './xliff.js';

/** How long a download may take, in milliseconds. */
const PATIENCE = 30_000;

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
  const timer = setTimeout(() => download.abort(), PATIENCE);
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
  const { text, encoding, problem } = decodeText(new Uint8Array(await content.arrayBuffer()));
  if (problem)
    throw new LanguageFileError(problem, problem === 'wrong-encoding' ? encoding.toUpperCase() : encoding);
  const translations = readXliff(text);
  if (isMislabelled(translations, path)) throw new LanguageFileError('still-german');
  return translations;
}
