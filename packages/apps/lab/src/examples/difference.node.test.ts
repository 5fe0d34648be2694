import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Translator } from '@tetris-elements/i18n';
import { writeValue } from '../output/value-text.js';
import { describeValue } from '../run/value.js';
import { differenceText } from './difference-text.js';
import { comparedPictures, kindOf } from './picture.js';

const [EMPTY, FULL, LOW, HIGH] = ['..........', 'IIIIJJJLLL', 'XT.SS.Z.OO', 'TTT.SS..OO'];
const T_CELLS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
];

describe('a written value', () => {
  const written = (value: unknown, hasLines = false) =>
    writeValue(describeValue(value), { limit: 100, hasLines })
      .tokens.map(({ text }) => text)
      .join('');

  it('reads as a beginner would type it', () => {
    assert.equal(
      written([10, '10', undefined, NaN, { a: null, 'b c': 'x\n"' }, []]),
      '[10, "10", undefined, NaN, { a: null, "b c": "x\\n\\"" }, []]',
    );
  });

  it('gives each row of a board a line', () => {
    assert.equal(
      written({ board: [LOW, FULL] }, true),
      `{\n  board: [\n    "${LOW}",\n    "${FULL}"\n  ]\n}`,
    );
  });
});

describe('the sentence on a difference', () => {
  const cases: [unknown, unknown, string | undefined][] = [
    [60, 30, undefined],
    [10, '10', 'Expected a number, but got text in quotation marks.'],
    [true, 1, 'Expected a boolean (true or false), but got a number.'],
    [10, NaN, 'NaN means “not a number”, and often comes from calculating with undefined.'],
    [[1, 2, 3], [1, 5, 4], 'First difference at index 1: Expected 2, but got 5.'],
    [[1, 2, 3], [3, 2, 1], 'The items are right, but their order is not.'],
    [[1], Array(20_001).fill(1), 'Your result has 20,000 items too many.'],
    ['Tetris', 'tetris', 'First difference at index 0: Expected "T", but got "t".'],
    [FULL, FULL.slice(1), 'Your result has 1 character too few.'],
    [[EMPTY, LOW], [LOW], 'Your result has 1 row too few.'],
    [[EMPTY, LOW], [LOW, EMPTY], 'The rows are right, but their order is not.'],
    [
      [EMPTY, LOW],
      [EMPTY, 'XTXSS.Z.OO'],
      'First difference in row 1, column 2 of the result: Expected ".", but got "X".',
    ],
    [[LOW], [LOW.slice(1)], 'First difference in row 0 of the result: 1 character too few.'],
    [{ lines: 1 }, { line: 1 }, 'The property "lines" is missing.'],
    [{ a: 1 }, { a: 1, b: 2 }, 'The property "b" should not be there.'],
    [{ x: 0, a: [1] }, { a: [2], x: -0 }, 'First difference at a[0]: Expected 1, but got 2.'],
  ];
  for (const [expected, returned, sentence] of cases) {
    it(sentence ?? 'is left out for two numbers', () => {
      assert.equal(
        differenceText(describeValue(expected), describeValue(returned), new Translator()),
        sentence,
      );
    });
  }
});

describe('a picture', () => {
  const kinds = (...values: unknown[]) => values.map((value) => kindOf(describeValue(value)));
  /** For each drawn row of the returned value, its marked columns, or what else is wrong with it. */
  const marks = (expected: unknown, returned: unknown) =>
    comparedPictures(describeValue(expected), describeValue(returned))?.[1].rows.map((row) =>
      row.isUnmatched ? (row.text ?? (row.index === undefined ? 'missing' : 'extra')) : row.marks.join(),
    );

  it('is drawn of a board of any height, a row, a shape and the cells of a piece', () => {
    assert.deepEqual(
      kinds(
        [LOW],
        Array(5000).fill(LOW),
        LOW,
        ['.T.', 'TTT'],
        T_CELLS,
        T_CELLS.map(([x, y]) => ({ x, y })),
      ),
      ['board', 'board', 'row', 'shape', 'cells', 'cells'],
    );
  });

  it('is not drawn of a value that may mean something else', () => {
    const values = [
      [],
      'Hallo Welt',
      ['I', 'O', 'T'],
      ['T'],
      [
        [1, 10],
        [2, 3],
        [3, 6],
        [4, 10],
      ],
      [
        [0, 1],
        [1, 1],
      ],
    ];
    assert.deepEqual(kinds(...values).filter(Boolean), []);
    assert.equal(marks([LOW], ['Hallo']), undefined);
    assert.equal(marks([LOW], LOW), undefined);
  });

  it('marks a missing or an extra row, and not the rows that it has shifted', () => {
    assert.deepEqual(marks([EMPTY, EMPTY, HIGH, LOW], [EMPTY, HIGH, 'XTXSS.Z.OO']), ['missing', '', '', '2']);
    assert.deepEqual(marks([HIGH, LOW], [FULL, HIGH, FULL, LOW]), ['extra', '', 'extra', '']);
  });

  it('marks the cells of a row that is too short or too long, and a row that is no string', () => {
    assert.deepEqual(marks([EMPTY, HIGH, LOW], [undefined, HIGH.slice(0, 8), `${LOW}X`]), [
      'undefined',
      '8,9',
      '10',
    ]);
  });

  it('marks the cells of a piece that is in the wrong place, also beyond the wall', () => {
    assert.deepEqual(
      marks(
        T_CELLS,
        T_CELLS.map(([x, y]) => [x! - 1, y]),
      ),
      ['1,2', '0,3'],
    );
  });
});
