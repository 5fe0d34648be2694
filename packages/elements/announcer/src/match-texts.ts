import { str, type Translator } from '@tetris-elements/i18n';
import type { GameEventDetails, GameState } from '@tetris-elements/protocol';
import { heightsOf } from './field.js';
import type { Sentences } from './live-region.js';

export type Attack = GameEventDetails['tetris-attack'];

export function attackText({ rows, incoming }: Attack, { msg }: Translator): string {
  if (incoming) {
    return rows === 1
      ? msg(str`Attack: ${rows} row coming.`, {
          id: 'say.incoming.one',
          desc: 'The opponent has sent garbage',
        })
      : msg(str`Attack: ${rows} rows coming.`, {
          id: 'say.incoming.other',
          desc: 'The opponent has sent garbage',
        });
  }
  return rows === 1
    ? msg(str`${rows} row sent.`, { id: 'say.sent.one', desc: 'Garbage has gone to the opponent' })
    : msg(str`${rows} rows sent.`, { id: 'say.sent.other', desc: 'Garbage has gone to the opponent' });
}

export function risenText(rows: number, { msg }: Translator): string {
  return rows === 1
    ? msg(str`${rows} row has risen.`, { id: 'say.risen.one', desc: 'Garbage has come in from below' })
    : msg(str`${rows} rows have risen.`, { id: 'say.risen.other', desc: 'Garbage has come in from below' });
}

/** The state of a match. */
export function matchText({ opponent, incoming }: GameState, { msg }: Translator): Sentences {
  if (!opponent) return [];
  const height = Math.max(...heightsOf(opponent.board));
  return [
    msg(str`Rows waiting: ${incoming}.`, { id: 'say.waiting', desc: 'Garbage that is about to rise' }),
    msg(str`Opponent’s height: ${height}.`, { id: 'say.opponent-height', desc: 'In rows' }),
  ];
}
