import { LazyPart } from '@tetris-elements/part/lazy-part';
import { GameLink } from '@tetris-elements/protocol';
import type Figures from './figures.js';

/**
 * The round's points, lines and time; also its level where that can rise, and the pieces that a puzzle has left.
 *
 * @tag tetris-score
 * @csspart figure - Any figure's panel. Each is also `score`, `lines`, `level`, `pieces` or `time`.
 * @csspart caption - A figure's caption.
 * @csspart value - A figure's value.
 */
export class TetrisScore extends LazyPart<Figures> {
  protected readonly link: GameLink = new GameLink(this, {
    watch: (state) => [
      state.rules,
      state.mode,
      state.score,
      state.lines,
      state.level,
      state.goalLines,
      state.piecesLeft,
    ],
    onState: (state) => this.shown?.stopwatch.follow(state),
  });

  protected readonly importView = () => import('./figures.js');
}
