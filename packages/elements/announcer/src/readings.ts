import { HEIGHT, MODES } from '@tetris-elements/engine';
import { durationText, str, type Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { featGoalTexts } from '@tetris-elements/tetris-ui/names';
import { columnNumber, heightsOf, landingOf, rowNumber } from './field.js';
import { matchText } from './match-texts.js';
import { columnText, distanceText, holdText, landingText } from './piece-texts.js';
import type { Sentences } from './live-region.js';
import { figureText, garbageText } from './round-texts.js';
import { pictureText, shapeText } from './shape-texts.js';

export function readPiece({ piece, board }: GameState, t: Translator): Sentences {
  if (!piece) return [noPiece(t)];
  const landing = landingOf(board, piece.cells);
  return [
    shapeText(piece, t),
    columnText(piece, t),
    ...landingText(landing, t),
    distanceText(landing, t),
    pictureText(piece.type, t),
  ];
}

export function readNext(state: GameState, t: Translator): Sentences {
  if (!state.piece) return [noPiece(t)];
  const none = t.msg('No more pieces come.', { id: 'say.no-next', desc: 'The queue of a puzzle is used up' });
  const letters = state.next.join(', ');
  return [
    letters
      ? t.msg(str`Next: ${letters}.`, { id: 'say.next', desc: 'The letters of the coming pieces' })
      : none,
    holdText(state, t),
  ];
}

export function readHeights({ board }: GameState, { msg }: Translator): Sentences {
  const heights = heightsOf(board).join(', ');
  return [msg(str`Heights: ${heights}.`, { id: 'say.heights', desc: 'The ten columns, from the left' })];
}

/** One row of the stack. `step` counts the presses from 0: they go from the top row down, then begin again. */
export function readRow({ board }: GameState, step: number, t: Translator): Sentences {
  const { msg } = t;
  const top = Math.max(...heightsOf(board));
  if (!top) return [msg('The field is empty.', { id: 'say.empty', desc: 'There is no row to read' })];
  const y = HEIGHT - top + (step % top);
  const row = rowNumber(y);
  const gaps = [...board[y]!.matchAll(/\.+/g)].map(({ 0: gap, index }) => {
    const [first, last] = [columnNumber(index), columnNumber(index + gap.length - 1)];
    return first === last
      ? t.number(first)
      : msg(str`${first} to ${last}`, { id: 'say.range', desc: 'Neighbouring columns' });
  });
  return [
    row === top &&
      msg('From the top.', { id: 'say.first-row', desc: 'Before the highest row that has blocks' }),
    msg(str`Row ${row}, free: ${gaps.join(', ')}.`, { id: 'say.row', desc: 'A row and its free columns' }),
    row === 1 && msg('That is the bottom.', { id: 'say.last-row', desc: 'After the lowest row' }),
  ];
}

export function readScore(state: GameState, elapsed: number, t: Translator): Sentences {
  const { msg } = t;
  const { goalLines, goalFeat, featDone, piecesLeft } = state;
  const { duration } = MODES[state.mode];
  const timeLeft = duration && durationText(Math.max(0, duration - elapsed), t);
  return [
    ...(state.status === 'paused' ? [] : matchText(state, t)),
    figureText('score', state.score, t),
    figureText('lines', state.lines, t),
    goalLines !== null &&
      msg(str`Goal: ${goalLines}.`, { id: 'say.goal', desc: 'The rows that win the round' }),
    goalFeat && !featDone && featGoalTexts(t)[goalFeat],
    garbageText(state.garbageLeft, t),
    piecesLeft !== null &&
      msg(str`Pieces left: ${piecesLeft}.`, { id: 'say.pieces-left', desc: 'How many more a puzzle allows' }),
    figureText('level', state.level, t),
    timeLeft
      ? msg(str`Time left: ${timeLeft}.`, { id: 'say.time-left', desc: 'Until the round ends, in words' })
      : figureText('time', elapsed, t),
  ];
}

function noPiece({ msg }: Translator): string {
  return msg('No piece is in play.', { id: 'say.no-piece', desc: 'Asked for a piece outside a round' });
}
