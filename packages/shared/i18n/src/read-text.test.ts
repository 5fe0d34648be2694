import { expect } from '../../../../test/harness/index.js';
import { readJsonFile } from '@tetris-elements/store/files';
import { readText } from './index.js';

const TEXT = '{"label": "Übung für Zoë"}';

const windows1252 = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

function wide(text, width, littleEndian) {
  const view = new DataView(new ArrayBuffer(text.length * width));
  text
    .split('')
    .forEach((unit, index) => view[`setUint${width * 8}`](index * width, unit.charCodeAt(0), littleEndian));
  return view;
}

describe('the text of a file', () => {
  const readable = {
    'UTF-8': TEXT,
    'UTF-8 with a mark': `\ufeff${TEXT}`,
    'UTF-16LE with a mark': wide(`\ufeff${TEXT}`, 2, true),
    'UTF-16BE with a mark': wide(`\ufeff${TEXT}`, 2, false),
  };
  for (const [encoding, content] of Object.entries(readable)) {
    it(`is read in ${encoding}, whatever a server calls it`, async () => {
      const file = new Blob([content], { type: 'application/json;charset=iso-8859-1' });
      expect(await readText(file)).to.deep.equal({ ok: true, text: TEXT });
    });
  }

  const refused = {
    'Windows-1252': windows1252(TEXT),
    'UTF-16LE without a mark': wide('{"a": 1}', 2, true),
    'UTF-16BE without a mark': wide('{"a": 1}', 2, false),
    'UTF-32LE': wide(`\ufeff${TEXT}`, 4, true),
    'UTF-32BE': wide(`\ufeff${TEXT}`, 4, false),
  };
  for (const [encoding, content] of Object.entries(refused)) {
    it(`is refused in ${encoding}`, async () => {
      expect(await readText(new Blob([content]))).to.include({ ok: false, problem: 'not-utf-8' });
      expect(await readJsonFile(new Blob([content]), 1000)).to.deep.equal({
        ok: false,
        problem: 'not-utf-8',
      });
    });
  }

  it('may hold the replacement character itself, as a title that was once read wrongly does', async () => {
    const value = { label: '\ufffdbung' };
    expect(await readJsonFile(new Blob([JSON.stringify(value)]), 1000)).to.deep.equal({ ok: true, value });
  });

  it('is refused if it has bad bytes beside that character', async () => {
    expect((await readText(new Blob(['\ufffd', windows1252('für')]))).problem).to.equal('not-utf-8');
  });
});
