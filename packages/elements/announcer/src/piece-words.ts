import { str, type Translator } from '@tetris-elements/i18n';
import type { Action, GameState, PieceState } from '@tetris-elements/protocol';
import { columnNumber, landingOf, rowNumber, type Landing } from './field.js';
import type { Sentences } from './region.js';
import { shapeWords } from './shape-words.js';

/** What has happened to the piece since it was last spoken of. */
export interface Changes {
  /** How it came, if it is not the piece that was spoken of. */
  arrival?: 'new' | 'hold' | 'resume' | 'restart' | 'undo';
  turned?: boolean;
  last?: { readonly action: Action; readonly applied: boolean };
}

/** What is said unasked. What has changed comes first, since the next key cuts the speech off. */
export function pieceWords(state: GameState, { arrival, turned, last }: Changes, t: Translator): Sentences {
  const { msg } = t;
  const piece = state.piece!;
  const full = state.settings.speech === 'full';
  const landing = landingOf(state.board, piece.cells);
  const shape = shapeWords(piece, t);
  const columns = columnWords(piece, t);
  const sank = last?.action === 'soft-drop';
  const refused = !sank && last?.applied === false && last.action;
  return [
    arrival === 'resume' && msg('Resumed.', { id: 'say.resumed', desc: 'The pause has ended' }),
    arrival === 'restart' && msg('New round.', { id: 'say.restarted', desc: 'After a restart' }),
    arrival === 'undo' && msg('Taken back.', { id: 'say.undone', desc: 'After an undo' }),
    state.countdown > 0 && msg('Get ready.', { id: 'say.ready', desc: 'A countdown has begun' }),
    arrival === 'hold' && holdWords(state, t),
    refused &&
      (refused === 'hold'
        ? msg('Cannot hold.', { id: 'say.no-hold', desc: 'The piece cannot be put aside' })
        : msg('Blocked.', { id: 'say.blocked', desc: 'The piece cannot move or turn that way' })),
    sank && distanceWords(landing, t),
    arrival && arrival !== 'resume'
      ? msg(str`New: ${shape}`, { id: 'say.new', desc: 'A piece has entered; its description follows' })
      : (arrival || turned) && shape,
    columns,
    ...(full
      ? [!arrival && !turned && shape, ...landingWords(landing, t)]
      : [landing.holes > 0 && holeWords(landing, t)]),
  ];
}

export function columnWords({ cells }: Pick<PieceState, 'cells'>, { msg }: Translator): string {
  const columns = cells.map(([x]) => columnNumber(x));
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  return first === last
    ? msg(str`Column ${first}.`, { id: 'say.column', desc: 'Where a piece is, counted from the left' })
    : msg(str`Columns ${first} to ${last}.`, {
        id: 'say.columns',
        desc: 'Where a piece is, counted from the left',
      });
}

export function landingWords(landing: Landing, t: Translator): Sentences {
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
    holeWords(landing, t),
  ];
}

export function distanceWords({ distance }: Landing, { msg }: Translator): string {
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

export function holdWords({ hold }: GameState, { msg }: Translator): string | null {
  return (
    hold &&
    msg(str`Holding ${hold}.`, { id: 'say.holding', desc: 'The letter of the piece that is put aside' })
  );
}

function holeWords({ holes }: Landing, { msg }: Translator): string {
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
