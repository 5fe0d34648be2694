import { it } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInThisContext } from 'node:vm';
import { expect } from 'chai';
import { bitRowsOf, withoutFullRows, withPiece } from './bit-rows.js';

it('all bit rows are one kind of array to V8, so the searches stay optimized', () => {
  setFlagsFromString('--allow-natives-syntax');
  const isSameKind = runInThisContext('(function (one, other) { return %HaveSameMap(one, other); })');
  const rows = bitRowsOf(['XXXXXX....']);
  const filled = withPiece(rows, { type: 'I', orientation: 0, x: 6, y: 18 });
  const others = [bitRowsOf([]), filled, withoutFullRows(filled)];
  expect(others).to.eql([[], [0b1111111111], []]);
  expect(others.filter((other) => !isSameKind(rows, other))).to.eql([]);
});
