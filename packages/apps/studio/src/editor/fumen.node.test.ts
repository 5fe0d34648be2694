import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { QUEUE_LIMIT, trimmed } from '@tetris-elements/engine';
import { forAll, setups } from '../../../../core/engine/test/random-play.js';
import { FUMEN_LIMIT, readFumen, writeFumen } from './fumen.js';

const WELL = 'v115@9gF8DeF8DeF8DeF8NeAgH';
const WELL_ROWS = Array(4).fill('XXXXXX....');

describe('fumen', () => {
  it('is read and written as players know it', () => {
    expect(readFumen(WELL)).to.eql({ startBoard: WELL_ROWS, queue: '', unused: {} });
    expect(writeFumen({ startBoard: WELL_ROWS, queue: '' })).to.equal(WELL);
  });

  it('gives back each position and queue', () => {
    forAll(200, [setups], ({ startBoard = [], queue = '' }) => {
      expect(readFumen(writeFumen({ startBoard, queue }))).to.eql({
        startBoard: trimmed(startBoard),
        queue,
        unused: {},
      });
    });
  });

  it('is found in a link or a message, however it was wrapped or escaped', () => {
    const position = { startBoard: Array(6).fill('IOT.SZ.JLX'), queue: 'TSZ' };
    const code = writeFumen(position);
    const pasted = [
      `https://example.org/?${code}#english.js`,
      `https://example.org/#?d=${code}&lang=en`,
      `https://example.org/?d=${encodeURIComponent(code)}`,
      `https://example.org/?${code.replace('v115', 'D115')}`,
      code.match(/.{1,9}/g).join(' '),
      `Try this: "${code.replace('v115', 'm115')}".`,
      ` ${code.slice(0, 30)}\r\n${code.slice(30)}\n`,
    ];
    for (const text of pasted) expect(readFumen(text), text).to.eql({ ...position, unused: {} });
  });

  it('puts a held piece first, and takes the pieces played where there is no queue', () => {
    expect(readFumen(encoder.encode([{ comment: '#Q=[S](T)IO; any note' }])).queue).to.equal('STIO');
    const played = [
      { operation: { type: 'I', rotation: 'spawn', x: 1, y: 0 } },
      { operation: { type: 'T', rotation: 'spawn', x: 4, y: 9 }, flags: { lock: false } },
      { operation: { type: 'O', rotation: 'spawn', x: 8, y: 0 } },
    ];
    expect(readFumen(encoder.encode(played))).to.eql({ startBoard: [], queue: 'IO', unused: {} });
  });

  it('ends where words follow it, and names them', () => {
    const position = { startBoard: Array(6).fill('IOT.SZ.JLX'), queue: 'TSZ' };
    const code = writeFumen(position);
    for (const words of ['thanks', 'is the one for Monday', 'Hausaufgabenblatt zwei'])
      for (const pasted of [code, code.match(/.{1,30}/g).join('\n')])
        expect(readFumen(`${pasted} ${words}`)).to.eql({ ...position, unused: { words } });
  });

  it('reads a queue in groups or in small letters, and names the rest of its comment', () => {
    const read = (comment) => readFumen(encoder.encode([{ comment }]));
    expect(read('#Q=[](T)IO SZ')).to.deep.include({ queue: 'TIOSZ', unused: {} });
    expect(read('#Q=[s](t) io, jl')).to.deep.include({ queue: 'STIOJL', unused: {} });
    expect(read('#Q=[](T)IO solve me')).to.deep.include({ queue: 'TIO', unused: { comment: 'solve me' } });
    expect(read('JTI')).to.deep.include({ queue: '', unused: { comment: 'JTI' } });
    expect(read(`#Q=[](T)${'I'.repeat(QUEUE_LIMIT + 1)}`).unused).to.eql({ pieces: 2 });
  });

  it('takes no pieces from pages with another board, and says where they begin', () => {
    const flat = (type, x) => ({ operation: { type, rotation: 'spawn', x, y: 0 } });
    const redrawn = [flat('I', 1), flat('O', 8), { field: Field.create('X_________'), ...flat('T', 4) }];
    const mirrored = [{ ...flat('I', 1), flags: { mirror: true } }, flat('O', 0)];
    const greyed = [flat('I', 1), { field: Field.create('XXXX______'), ...flat('O', 8) }];
    expect(readFumen(encoder.encode(greyed))).to.deep.include({ queue: 'IO', unused: {} });
    expect(readFumen(encoder.encode(redrawn))).to.deep.include({ queue: 'IO', unused: { fromPage: 3 } });
    expect(readFumen(encoder.encode(mirrored))).to.deep.include({ queue: 'I', unused: { fromPage: 2 } });
  });

  it('takes a piece that is only shown, and names a row below the floor', () => {
    const shown = { operation: { type: 'T', rotation: 'spawn', x: 4, y: 9 }, flags: { lock: false } };
    const code = encoder.encode([{ field: Field.create('', 'XXXXXXXXX_'), ...shown }]);
    expect(readFumen(code)).to.eql({ startBoard: [], queue: 'T', unused: { rowBelow: true } });
  });

  it('is refused with its cause', () => {
    const tower = encoder.encode([{ field: Field.create('X_________'.repeat(21)) }]);
    const texts = [
      'https://example.org/abc',
      WELL.slice(0, -4),
      'v115@',
      tower,
      WELL.padEnd(FUMEN_LIMIT + 1),
    ];
    expect(texts.map(readFumen)).to.eql(['no-fumen', 'damaged', 'damaged', 'too-high', 'too-long']);
  });

  it('gives only rows and letters that can be drawn, whatever the code', () => {
    const codes = fc.string({ unit: fc.constantFrom(...'AgHvh89eFD+/'), maxLength: 40 });
    forAll(500, [codes], (code) => {
      const { startBoard = [], queue = '' } = readFumen(`v115@${code}vhAAgH`);
      expect(`${startBoard.join('/')} ${queue}`).to.match(/^([.XIOTSZJL]{10}\/?){0,20} [IOTSZJL]*$/);
    });
  });
});
