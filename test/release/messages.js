import { readFileSync } from 'node:fs';

/** @returns {Map<string, {source: string, target: string}>} The messages of an XLIFF file, by their ids. */
export function messagesOf(path) {
  const units = readFileSync(path, 'utf8').matchAll(/<trans-unit id="(.+?)">(.*?)<\/trans-unit>/gs);
  const textOf = (unit, tag) => unit.match(new RegExp(`<${tag}>(.*?)</${tag}>`, 's'))?.[1].trim() ?? '';
  return new Map(
    [...units].map(([, id, unit]) => [
      id,
      { source: textOf(unit, 'source'), target: textOf(unit, 'target') },
    ]),
  );
}

/** @param {string} text */
export const placeholdersIn = (text) => text.match(/<ph .*?<\/ph>/gs) ?? [];
