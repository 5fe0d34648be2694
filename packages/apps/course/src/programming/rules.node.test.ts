// The values that the course expects are those of the real game.
import { describe, it } from 'node:test';
import { heights, holes, roughness, viewOf } from '@tetris-elements/bots';
import {
  applyInput,
  cellsOf,
  PIECE_TYPES,
  shapeOf,
  startRound,
  trimmed,
  visibleRows,
} from '@tetris-elements/engine';
import { Translator } from '@tetris-elements/i18n';
import { expect } from 'chai';
import { stepsOf } from './course.js';
import { board } from './positions.js';
import { programmingSolutions } from './solutions.js';

const t = new Translator();
const parts = programmingSolutions(t);

/** The examples and the further cases of a step. */
function casesOf(id) {
  const index = stepsOf(t).findIndex((step) => step.id === id);
  const sources = [stepsOf(t)[index].task.fields, parts[index].further];
  return sources.flatMap((fields) => JSON.parse(fields?.examples ?? '[]'));
}

function agrees(id, engine, applies = () => true) {
  const cases = casesOf(id).filter(({ args }) => applies(...args));
  expect(cases).to.have.length.above(2);
  for (const { args, returns } of cases) expect(returns, `${id} ${args}`).to.eql(engine(...args));
}

function press(rows, piece, action) {
  const round = { ...startRound({ rules: 'bib' }), stack: trimmed(rows), piece };
  return applyInput(round, { type: 'press', action }).round;
}

/**
 * The game only clears rows that the locking piece is in. So this locks an upright I over the four lowest rows, in a
 * column in which it completes no row. `without` takes that column out of a board, to compare the rest.
 */
function afterLock(rows) {
  const x = [0, 1, 2].find((column) => rows.every((row) => row[column] !== '.' || /\..*\./.test(row)));
  const { score, lines, stack } = press(rows, { type: 'I', orientation: 1, x: x - 2, y: 16 }, 'hard-drop');
  const without = (some) => some.map((row) => row.slice(0, x) + row.slice(x + 1));
  return { score, lines, rows: visibleRows(stack), without };
}

function pieceWith(cells) {
  const [[x, y]] = cells;
  return PIECE_TYPES.map((type) => ({
    type,
    orientation: 0,
    x: x - shapeOf(type)[0][0],
    y: y - shapeOf(type)[0][1],
  })).find((piece) => String(cellsOf(piece)) === String(cells));
}

function pictureOf(type, orientation, size) {
  const has = (x, y) => shapeOf(type, orientation).some((cell) => cell[0] === x && cell[1] === y);
  const places = [...Array(size).keys()];
  return places.map((y) => places.map((x) => (has(x, y) ? type : '.')).join(''));
}

describe('the examples of the programming course', () => {
  const pointsFor = (count) => afterLock(board(...Array(count).fill('IIIIOOIIII'))).score;
  const isPossible = (count) => count <= 4;

  it('give the points of LF210', () => {
    agrees('parameter', (n) => pointsFor(n) - pointsFor(n - 1), isPossible);
    agrees('if', pointsFor);
    agrees('loop', pointsFor, isPossible);
    agrees('call', (score, rows) => score + pointsFor(rows));
    agrees('variable', (first, second, third) => pointsFor(first) + pointsFor(second) + pointsFor(third));
  });

  it('clear the rows of LF180', () => {
    agrees('full', (row) => afterLock(board(row)).lines === 1);
    agrees('for-of', (rows) => afterLock(rows).lines);
    for (const id of ['push', 'clear'])
      for (const { args, returns } of casesOf(id)) {
        const { rows, lines, without } = afterLock(args[0]);
        expect(without(returns)).to.eql(without(id === 'push' ? rows.slice(lines) : rows));
      }
  });

  it('stop at the walls and blocks of LF120 and LF130', () => {
    agrees('move', (rows, cells, step) =>
      cellsOf(press(rows, pieceWith(cells), step > 0 ? 'right' : 'left').piece),
    );
  });

  it('turn to the left as in LF150', () => {
    agrees('turn', (shape) => {
      const [type] = shape.join('').match(/\w/);
      const orientation = [0, 1, 2, 3].find(
        (each) => String(pictureOf(type, each, shape.length)) === String(shape),
      );
      const { piece } = press(board(), { type, orientation, x: 3, y: 5 }, 'rotate-left');
      return pictureOf(type, piece.orientation, shape.length);
    });
  });

  it('measure a board as the library for bots does', () => {
    agrees('height', (rows, x) => heights(rows)[x]);
    agrees('holes', holes);
    agrees('roughness', roughness);
  });

  it('have boards as a bot gets them', () => {
    const rows = ['.T........', 'TTT.OO..LL'];
    expect(board(...rows)).to.eql(viewOf(startRound({ startBoard: rows })).board);
  });
});
