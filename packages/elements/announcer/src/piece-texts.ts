import { str, type Translator } from '@tetris-elements/i18n';
import type { Action, GameState, PieceState } from '@tetris-elements/protocol';
import { columnNumber, landingOf, rowNumber, type Landing } from './field.js';
import type { Sentences } from './live-region.js';
import { shapeText } from './shape-texts.js';

/** What has happened to the piece since it was last described. */
export interface PieceChanges {
  /** Why it needs a whole description, as a new piece does. */
  cause?: 'new' | 'hold' | 'resume' | 'restart' | 'undo';
  turned?: boolean;
  last?: { readonly action: Action; readonly applied: boolean };
}

/** The description that is said without a reading key. What has changed comes first, since the next key cuts the speech off. */
export function pieceText(state: GameState, { cause, turned, last }: PieceChanges, t: Translator): Sentences {
  const { msg } = t;
  const piece = state.piece!;
  const full = state.settings.speech === 'full';
  const landing = landingOf(state.board, piece.cells);
  const shape = shapeText(piece, t);
  const columns = columnText(piece, t);
  const softDropped = last?.action === 'soft-drop';
  const refused = !softDropped && last?.applied === false && last.action;
  return [
    cause === 'resume' && msg('Resumed.', { id: 'say.resumed', desc: 'The pause has ended' }),
    cause === 'restart' && msg('New round.', { id: 'say.restarted', desc: 'After a restart' }),
    cause === 'undo' && msg('Taken back.', { id: 'say.undone', desc: 'After an undo' }),
    state.countdown > 0 && msg('Get ready.', { id: 'say.ready', desc: 'A countdown has begun' }),
    cause === 'hold' && holdText(state, t),
    refused &&
      (refused === 'hold'
        ? msg('Cannot hold.', { id: 'say.no-hold', desc: 'The piece cannot be put aside' })
        : msg('Blocked.', { id: 'say.blocked', desc: 'The piece cannot move or turn that way' })),
    softDropped && distanceText(landing, t),
    cause && cause !== 'resume'
      ? msg(str`New: ${shape}`, { id: 'say.new', desc: 'A piece has entered; its description follows' })
      : (cause || turned) && shape,
    columns,
    ...(full
      ? [!cause && !turned && shape, ...landingText(landing, t)]
      : [landing.holes > 0 && holeText(landing, t)]),
  ];
}

export function columnText({ cells }: Pick<PieceState, 'cells'>, { msg }: Translator): string {
  const columns = cells.map(([x]) => columnNumber(x));
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  return first === last
    ? msg(str`Column ${first}.`, { id: 'say.column', desc: 'Where a piece is, counted from the left' })
    : msg(str`Columns ${first} to ${last}.`, {
        id: 'say.columns',
        desc: 'Where a piece is, counted from the left',
      });
}

export function landingText(landing: Landing, t: Translator): Sentences {
  const { msg } = t;
  const { cells, lines } = landing;
  const row = Math.min(...cells.map(([, y]) => rowNumber(y)));
  return [
    msg(str`Lands in row ${row}.`, {
      id: 'say.lands',
      desc: 'The row of its lowest block, counted from the floor',
    }),
    lines === 1 &&
      msg(str`Fills ${lines} row.`, { id: 'say.fills.one', desc: 'What a drop here would clear' }),
    lines > 1 &&
      msg(str`Fills ${lines} rows.`, { id: 'say.fills.other', desc: 'What a drop here would clear' }),
    holeText(landing, t),
  ];
}

export function distanceText({ distance }: Landing, { msg }: Translator): string {
  if (!distance) return msg('Landed.', { id: 'say.landed', desc: 'The piece can fall no further' });
  return distance === 1
    ? msg(str`${distance} row to fall.`, {
        id: 'say.distance.one',
        desc: 'How far the piece is from landing',
      })
    : msg(str`${distance} rows to fall.`, {
        id: 'say.distance.other',
        desc: 'How far the piece is from landing',
      });
}

export function holdText({ hold }: GameState, { msg }: Translator): string | null {
  return (
    hold &&
    msg(str`Holding ${hold}.`, { id: 'say.holding', desc: 'The letter of the piece that is put aside' })
  );
}

function holeText({ holes }: Landing, { msg }: Translator): string {
  if (!holes) return msg('No hole.', { id: 'say.no-hole', desc: 'A drop here would cover no free cell' });
  return holes === 1
    ? msg(str`Leaves ${holes} hole.`, {
        id: 'say.holes.one',
        desc: 'Free cells that a drop here would cover',
      })
    : msg(str`Leaves ${holes} holes.`, {
        id: 'say.holes.other',
        desc: 'Free cells that a drop here would cover',
      });
}
