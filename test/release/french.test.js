import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { messagesOf, placeholdersIn } from './messages.js';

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
    const sorted = (text) => placeholdersIn(text).sort().join();
    assert.deepEqual(
      idsWhere(french, ({ source, target }) => sorted(source) !== sorted(target)),
      [],
    );
  });
});
