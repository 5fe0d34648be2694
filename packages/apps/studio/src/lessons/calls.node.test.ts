import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../../../core/engine/test/random-play.js';
import { readCalls, writeCall } from './calls.js';

const argsIn = (text) => readCalls(text).map(({ args }) => args);

describe('the calls that a teacher lists', () => {
  it('are whole calls or only their arguments, one a line', () => {
    const text =
      "points(3);\r\n\n// A comment.\n-1 // Another.\n[1]\n[2], 'a', `b`\nf()\n{ x: +1, 'y z': null, 3: true, }";
    expect(argsIn(text)).to.eql([[3], [-1], [[1]], [[2], 'a', 'b'], [], [{ x: 1, 'y z': null, 3: true }]]);
    expect(readCalls(text).slice(0, 2)).to.eql([
      { name: 'points', args: [3], line: 1 },
      { args: [-1], line: 4 },
    ]);
  });

  it('go on in the next line while a bracket is open', () => {
    expect(argsIn("clear([\n  'X(.',\n  'XXX',\n])\n7")).to.eql([[['X(.', 'XXX']], [7]]);
  });

  it('name the line and the cause of a mistake, and evaluate nothing', () => {
    const wrong = {
      syntax: ['f(1', "f('a)", 'f(1))', '1 2', 'f(„a“)', '1] + [2', 'f(1); f(2)', '['.repeat(100_000)],
      'no-value': [
        'f(x)',
        '1 + 2',
        'NaN',
        '1e999',
        'f(alert(1))',
        '[1,,2]',
        '{ a }',
        '/a/',
        '1n',
        '`${1}`',
        "-'1'",
      ],
    };
    for (const [reason, texts] of Object.entries(wrong))
      for (const text of texts)
        expect(readCalls(`f(0)\n${text}`), text.slice(0, 20)).to.eql({ reason, line: 2 });
  });

  it('are read as they were written, and no text makes the reader throw', () => {
    forAll(200, [fc.array(fc.jsonValue({ stringUnit: 'binary' }))], (args) =>
      expect(JSON.stringify(argsIn(writeCall('f', args)))).to.equal(JSON.stringify([args])),
    );
    forAll(1000, [fc.string({ unit: fc.constantFrom(...'f1()[]{},:;\'"`$/*\\\n -.') })], (text) =>
      expect(readCalls(text)).to.satisfy((result) => Array.isArray(result) || result.line >= 1),
    );
  });
});
