import { advanceTo, applyInput, cellsOf, startRound, visibleRows } from '../src/index.js';

/** The rows of a drawn board. */
export const rows = (picture) => picture.trim().split(/\s+/).filter(Boolean);

/** Starts a round. `board` is a drawing of its bottom rows. */
export function play({ board = '', ...options } = {}) {
  return new Player(startRound({ startBoard: rows(board), ...options }));
}

export const modern = (options) => play({ rules: 'modern', ...options });

export const blocksIn = (stack) => stack.join('').replaceAll('.', '').length;

/** Plays through the engine's public API, so that a test reads like a game. */
export class Player {
  happenings = [];

  constructor(round) {
    this.round = round;
  }

  input(input) {
    return this.take(applyInput(this.round, input));
  }

  press(action) {
    return this.input({ type: 'press', action });
  }

  release(action) {
    return this.input({ type: 'release', action });
  }

  tap(action, times = 1) {
    for (let done = 0; done < times; done++) this.press(action).release(action);
    return this;
  }

  wait(milliseconds) {
    return this.take(advanceTo(this.round, this.round.elapsed + milliseconds));
  }

  /** Taps soft drop until the piece rests, unlocked. */
  land() {
    for (let before = null; before !== this.top;) {
      before = this.top;
      this.tap('soft-drop');
    }
    return this;
  }

  /** Moves the piece's leftmost cell to a column. */
  slideTo(column) {
    return this.tap(column < this.left ? 'left' : 'right', Math.abs(column - this.left));
  }

  dropAt(column) {
    return this.slideTo(column).tap('hard-drop');
  }

  dropUprightAt(column) {
    return this.tap('rotate-right').dropAt(column);
  }

  /** The other side of a match, to be played in the same way. */
  get rival() {
    return Object.create(this, {
      round: { get: () => this.round.rival },
      input: {
        value: (input) => {
          this.input({ type: 'rival', input });
          return this.rival;
        },
      },
      wait: { value: (milliseconds) => this.wait(milliseconds).rival },
    });
  }

  get cells() {
    return cellsOf(this.round.piece);
  }

  get top() {
    return this.cells[0][1];
  }

  get left() {
    return Math.min(...this.cells.map(([x]) => x));
  }

  get locks() {
    return this.happenings.filter(({ type }) => type === 'lock').map(({ lock }) => lock);
  }

  /** Whether the last press had an effect. */
  get applied() {
    return this.happenings.findLast(({ type }) => type === 'action').applied;
  }

  /** The field's top rows, with the falling piece as `#`. */
  topRows(count) {
    const field = visibleRows(this.round.stack).map((row) => [...row]);
    for (const [x, y] of this.cells) if (y >= 0) field[y][x] = '#';
    return field.slice(0, count).map((row) => row.join(''));
  }

  take({ round, happenings }) {
    this.round = round;
    this.happenings.push(...happenings);
    return this;
  }
}
