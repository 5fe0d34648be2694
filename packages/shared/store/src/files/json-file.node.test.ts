import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readJsonFile } from './json-file.js';

const VALUE = { name: 'Zoë "}" \\ 🎲', list: [1, { deep: null }] };
const TEXT = JSON.stringify(VALUE, null, 2);

const read = (content, limit = 1000) => readJsonFile(new Blob([content]), limit);
const problemOf = async (content, limit) => (await read(content, limit)).problem;

describe('a JSON file', () => {
  const spellings = {
    'a byte-order mark': `\ufeff${TEXT}`,
    'CRLF and tabs': JSON.stringify(VALUE, null, '\t').replaceAll('\n', '\r\n'),
  };
  for (const [spelling, content] of Object.entries(spellings)) {
    it(`is read with ${spelling}`, async () => {
      expect(await read(content)).to.deep.equal({ ok: true, value: VALUE });
    });
  }

  it('is known to be cut off, wherever the cut is', async () => {
    for (let length = 1; length < TEXT.length; length++) {
      expect(await problemOf(TEXT.slice(0, length)), TEXT.slice(0, length)).to.equal('cut-off');
    }
  });

  it('is cut off, and not in another encoding, if the cut is in the middle of a character', async () => {
    expect(await problemOf(Buffer.from('{"name": "Zoë').subarray(0, -1))).to.equal('cut-off');
  });

  it('is told from other files', async () => {
    const others = ['<html>', '{\\rtf1 {', '{"a": 1,}', '{"a": 1} {', new Uint8Array([137, 80, 78, 71, 0])];
    for (const other of others) expect(await problemOf(other), String(other)).to.equal('not-json');
    expect(await problemOf('\ufeff \r\n')).to.equal('empty');
  });

  it('may be as large as the limit, and is refused unread past it', async () => {
    expect(await read('[1]', 3)).to.deep.equal({ ok: true, value: [1] });
    const gone = { size: 4, arrayBuffer: () => Promise.reject(new DOMException('', 'NotReadableError')) };
    expect((await readJsonFile(gone, 3)).problem).to.equal('too-large');
    expect((await readJsonFile(gone, 4)).problem).to.equal('unreadable');
  });
});
