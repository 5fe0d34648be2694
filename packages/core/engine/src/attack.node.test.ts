import { describe, it } from 'node:test';
import { expect } from 'chai';
import { attackOf } from './index.js';

describe('attack', () => {
  const of = (clear) =>
    attackOf({ lines: 1, spin: null, backToBack: false, combo: 0, perfect: false, ...clear });

  it('follows the table', () => {
    expect([0, 1, 2, 3, 4].map((lines) => of({ lines }))).to.eql([0, 0, 1, 2, 4]);
    expect([0, 1, 2, 3].map((lines) => of({ lines, spin: 'full' }))).to.eql([0, 2, 4, 6]);
    expect([1, 2].map((lines) => of({ lines, spin: 'mini' }))).to.eql([0, 1]);
    expect([...Array(15).keys()].map((combo) => of({ combo }))).to.eql([
      0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5,
    ]);
    expect(of({ lines: 4, backToBack: true, perfect: true })).to.equal(15);
  });
});
