import sinon from 'sinon';
import { Translator } from '@tetris-elements/i18n';
import { expect } from '../../../../../test/harness/index.js';
import { timeOutAfterPrinting } from '../../test/hang.js';
import { LIMITS, problemText, runExamples } from './index.js';

const run = (code, ...examples) => runExamples({ code, functionName: 'points', examples });
const example = (returns, ...args) => ({ args, returns });
const inFunction = (...lines) => ['function points(row, piece) {', ...lines, '}'].join('\n');

describe('runExamples', () => {
  it('compares by structure, keeps the output apart, and sends no expected value into the sandbox', async () => {
    const sent = sinon.spy(MessagePort.prototype, 'postMessage');
    const rows = ['a'];
    const { passed, output, results } = await run(
      `console.log('loaded', [NaN, undefined]);
       function points(rows, n) { rows.push('b'); console.log(n); return { n, rows }; }`,
      example({ rows: ['a', 'b'], n: 1 }, rows, 1),
      example({ rows: ['a', 'b'], n: 2 }, rows, 2),
      example({ rows: ['a', 'b'], n: 10, secret: 1 }, rows, 10),
      example({ rows: ['a', 'b'], n: 10 }, rows, '10'),
    );
    expect([passed, output]).to.eql([false, 'loaded [NaN, undefined]']);
    expect(results.map((result) => result.passed)).to.eql([true, true, false, false]);
    expect(results.map((result) => result.output)).to.eql(['1', '2', '10', '10']);
    expect(JSON.stringify(sent.args)).to.include('"10"').and.not.include('secret');
  });

  it('allows for rounding in a fraction, and for none in a whole number', async () => {
    const pairs = [
      [10 * 1.19, 11.9, true],
      [0, 0.1 + 0.2 - 0.3, true],
      [11.9, 11.900001, false],
      [2 ** 50, 2 ** 50 + 1, false],
      [0.5, Infinity, false],
    ];
    const { results } = await run(
      'function points(n) { return [n]; }',
      ...pairs.map(([expected, returned]) => example([expected], returned)),
    );
    expect(results.map(({ passed }) => passed)).to.eql(pairs.map(([, , passes]) => passes));
  });

  it('keeps values that JSON would hide', async () => {
    const { results } = await run(
      `const cycle = []; cycle.push(cycle);
       const points = (n) => [NaN, '10', points, Promise.resolve(1), new Set([1]), cycle, Array(1e9)][n];`,
      ...[0, 1, 2, 3, 4, 5, 6].map((n) => example(10, n)),
    );
    const huge = results.pop().returned;
    expect(huge.items.length + huge.omitted).to.equal(1e9);
    expect(results.map(({ returned }) => returned)).to.eql([
      { type: 'number', value: NaN },
      { type: 'string', value: '10', omitted: 0 },
      { type: 'function', name: 'points' },
      { type: 'promise' },
      { type: 'other', text: 'Set(1)' },
      { type: 'array', items: [{ type: 'cycle' }], omitted: 0 },
    ]);
  });

  it('stops at an endless loop with its output, and runs again while that worker still ends', async () => {
    const code = inFunction('console.log("row", row);', 'while (row === 2);', 'return row;');
    const hung = await timeOutAfterPrinting('row 2', () =>
      run(code, example(1, 1), example(2, 2), example(3, 3)),
    );
    expect(hung.results[0]).to.include({ passed: true, output: 'row 1' });
    expect(hung.results[1].output).to.equal('row 2');
    expect(hung.results[1].problem).to.eql({ kind: 'timeout', milliseconds: LIMITS.time, line: 3 });
    expect(hung.results[2]).to.eql({ passed: false, output: '' });
    expect((await run(code, example(3, 3))).passed).to.be.true;
  });

  it('names the loop that never ends, among others around it and in it', async () => {
    const code = inFunction(
      'for (const cell of [1, 2])',
      '  for (let pass = 0; ; pass++) {',
      '    for (let x = 0; x < 300; x++);',
      '    if (pass === 2000) console.log("late");',
      '  }',
    );
    const { results } = await timeOutAfterPrinting('late', () => run(code, example(1)));
    expect(results[0].problem).to.include({ kind: 'timeout', line: 3 });
  });

  it('runs loops of every form as they are written', async () => {
    const code = inFunction(
      'let text = ""',
      'a: b: for (let i = 0; i < 3; i++) for (const j of "xy") if (j === "y") continue a; else text += i',
      'if (!text) while (true); else do text += "d"; while (false)',
      'for (const key in { k: 1 }) { text += key }for (;;) return text // end',
    );
    expect((await run(code, example('012dk'))).passed).to.be.true;
  });

  it('says that a variable outside the function has kept its value, only where that is the cause', async () => {
    const problemOf = async (code) => (await run(code, example(1, 1), example(2, 2))).results[1].problem;
    const counted = 'function points(n) { sum += n; return sum; }';
    const listed = 'const all = []; function points(n) { all.push(n); return all[0]; }';
    expect(await problemOf(`\nlet sum = 0; ${counted}`)).to.eql({
      kind: 'kept-variable',
      name: 'sum',
      line: 2,
    });
    expect(await problemOf(listed)).to.include({ name: 'all' });
    expect(await problemOf(`let sum = 0; ${counted.replace('return sum', 'return 1')}`)).to.be.undefined;
  });

  it('prints values as the examples write them, and a text as it is', async () => {
    const { output } = await run('console.log("a", { lines: 1, type: "T" }, [1, 2, 3], [".T.", "TTT"]);');
    expect(output).to.equal('a { lines: 1, type: "T" } [1, 2, 3] [\n  ".T.",\n  "TTT"\n]');
  });

  it('keeps the beginning of too much output, and gives none of it to the next example', async () => {
    const { results } = await run(
      'function points(n, text) { for (let i = 0; i < n; i++) console.debug(text ? i + text.repeat(2e4) : i); }',
      example(0, 2100),
      example(0, 1),
      example(0, 1, 'x'),
    );
    expect(results[0].output).to.match(/^0\n1\n[^]*\n999\n…$/);
    expect(results[1].output).to.equal('0');
    expect(results[2].output).to.equal(`0${'x'.repeat(LIMITS.output - 1)}\n…`);
  });

  it('refuses what is past a limit', async () => {
    const runs = await Promise.all([
      run(' '.repeat(LIMITS.code + 1)),
      run('', ...Array(LIMITS.examples + 1).fill(example(0))),
      run('', example('x'.repeat(LIMITS.value + 1))),
    ]);
    const kinds = runs.map(({ problem }) => problem.kind);
    expect(kinds).to.eql(['code-too-long', 'too-many-examples', 'example-too-large']);
  });

  it('rejects when it is stopped', async () => {
    const stop = new AbortController();
    const running = runExamples({ code: 'for (;;);', functionName: 'f', examples: [] }, stop.signal);
    stop.abort('stopped');
    expect(await running.catch((reason) => reason)).to.equal('stopped');
  });

  /** The code, the line of its mistake, and a part of the message. */
  const MISTAKES = [
    [inFunction('row.length;'), 1, '“points” returns nothing'],
    [inFunction('console.log(1);'), 2, 'console.log only shows'],
    [inFunction('if (!row) return 1;'), 3, 'Does every case reach a return'],
    [inFunction('return row[10];'), 2, 'returned undefined'],
    [inFunction('return row.lenght;'), 2, '“lenght” here. Did you mean “length”?'],
    [inFunction('return piece.Cells[0];'), 2, '“Cells” here. Did you mean “cells”?'],
    [inFunction('return Math.flor(1);'), 2, 'Did you mean “floor”?'],
    [inFunction('return row.length();'), 2, '“row.length” is not a function'],
    [inFunction('return peice;'), 2, 'know “peice”. Did you mean “piece”?'],
    [inFunction('for (i = 0; i < 1; i++);'), 2, '“i” does not exist yet'],
    [inFunction('{ let sum = 1; }', 'return sum;'), 3, '“sum” is not known here'],
    [inFunction('sum++;', 'let sum;'), 2, 'before it is created'],
    [inFunction('return piece.cells[4].length;'), 2, '“piece.cells[4]” has no value'],
    [inFunction('const sum = 0;', 'sum += 1;'), 3, '“sum” was created with const'],
    [inFunction('row[0] = "X";'), 2, 'A single character'],
    [inFunction('return 1 + points();'), 2, 'calls itself'],
    [inFunction('throw new Error("no");'), 2, 'stopped with an error'],
    ['\nfunction Point() {}', 2, 'must be called “points”, but yours is called “Point”'],
    ['', undefined, 'no function called “points”'],
    ['\nexport function points() {}', 2, 'neither export nor import'],
    [inFunction('  if (row) {', '    return 1;', '  return 2;'), 2, '“}” is missing'],
    [inFunction('if (row {', 'return 1;', '}'), 2, '“)” is missing'],
    [inFunction('return (1));'), 2, '“)” closes a bracket that was never opened'],
    [inFunction('return "full;'), 2, 'A quotation mark is missing'],
    [inFunction('return f("a, "b");'), 2, 'A quotation mark is missing'],
    [inFunction('return „full“;'), 2, 'straight quotation marks'],
    [inFunction('retrun 1;'), 2, 'Did you mean “return”?'],
    ['funktion points() {}', 1, 'Did you mean “function”?'],
    [inFunction('let row = 1;'), 2, '“row” exists already'],
    [inFunction('for (let n = 1, n <= 2, n++) {', '}'), 2, 'split by semicolons'],
    [inFunction('if row === 2 {', '}'), 2, 'must stand in round brackets'],
    [inFunction('return row =< 2;'), 2, 'the = comes last'],
    [inFunction('return row => 0 && row <= 9;'), 2, 'the = comes last'],
    [inFunction('for (n = 0; ; );') + 'function other(n) {}', 2, '“n” does not exist yet'],
    [inFunction('if (row = 2) return 0;', 'return 3;'), 2, 'To compare, write ===.'],
    [inFunction('if (!row); {', 'return 0;', '}'), 2, 'Remove the semicolon'],
    [inFunction('row + 1;', 'return 0;'), 2, 'changes nothing'],
    [inFunction('for (const cell in row) return cell;', 'return 0;'), 2, 'Write of in place of in'],
    [inFunction('return 0 <= row <= 9;'), 2, 'only two values'],
    [inFunction('return 7,5 * 2;'), 2, 'with a point'],
    [inFunction('return 1 + one;') + 'function one() { return 1; }', 2, 'it is not called here'],
    [inFunction('return 1 + one();') + '\nfunction one() {}', 4, '“one” returns nothing'],
    [
      inFunction('return at(row);') + 'function at(row, x) { return row[x].length; }',
      2,
      'each parameter: at(row, x)',
    ],
    [
      inFunction('return 1 + at(piece);') + '\nfunction at(row) { return row[0].length; }',
      4,
      'called: line 2.',
    ],
    [inFunction('return 1 +;'), 2, 'does not understand this line'],
  ];

  it('explains a beginner’s mistakes, each with its line', async () => {
    const unexplained = [];
    for (const [code, line, words] of MISTAKES) {
      const ran = await run(code, example(1, '..........', { cells: [] }));
      const problem = ran.problem ?? ran.results[0].problem;
      const text = problemText(problem, new Translator('en'));
      if (problem.line !== line || !text.includes(words)) unexplained.push([code, problem]);
    }
    expect(unexplained, JSON.stringify(unexplained)).to.be.empty;
  });

  it('finds no mistake in sound code whose result is wrong', async () => {
    const code = `function at(list, index = 0) { return list[index]; }
      function holes() { return 0; }
      function points(row) {
        let holes = 1;
        for (const x in row) if (at(row) && row[x] > 0 === true) holes = holes + Math.max(1,2);
        return [1,2].map(at).length + holes;
      }`;
    expect((await run(code, example(0, 'ab'))).results[0]).to.include({ passed: false, problem: undefined });
  });

  it('keeps the browser’s own words', async () => {
    const { problem } = await run('missing();');
    expect(problem.detail).to.match(/^ReferenceError: .*missing/);
  });
});
