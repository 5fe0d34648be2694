import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

/** @returns {Map<string, {source: string, target: string}>} The messages of a file, by their ids. */
function messagesOf(path) {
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
const placeholdersIn = (text) => (text.match(/<ph .*?<\/ph>/gs) ?? []).sort().join();

describe('the French', () => {
  // `npm run lint` sees to it that the German file has the messages of the source.
  const present = messagesOf('xliff/de.xlf');
  const french = messagesOf('xliff/fr.xlf');
  const idsWhere = (messages, holds) =>
    [...messages].filter(([id, message]) => holds(message, id)).map(([id]) => id);

  it('has every message', () => {
    assert.equal(present.get('action.hold').source, 'Hold');
    assert.deepEqual(
      idsWhere(present, (_, id) => !french.get(id)?.target),
      [],
    );
  });

  it('has none that is gone, or whose English has changed since', () => {
    assert.deepEqual(
      idsWhere(french, ({ source }, id) => source !== present.get(id)?.source),
      [],
    );
  });

  it('keeps every placeholder', () => {
    assert.deepEqual(
      idsWhere(french, ({ source, target }) => placeholdersIn(source) !== placeholdersIn(target)),
      [],
    );
  });
});
