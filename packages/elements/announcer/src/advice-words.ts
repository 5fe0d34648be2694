import { str, type Translator } from '@tetris-elements/i18n';
import type { Action, GameState } from '@tetris-elements/protocol';
import { actionNames, hintWords } from '@tetris-elements/tetris-ui/names';
import { columnWords } from './piece-words.js';
import type { Sentences } from './region.js';
import { shapeWords } from './shape-words.js';

/** A hint's place, and the way there, since no description of the place would tell of a tuck or a spin. */
export function adviceWords(state: GameState, t: Translator): Sentences {
  const { hint } = state;
  if (!hint) return [hintWords(state, t) ?? null];
  const shape = shapeWords(hint, t);
  return [
    t.msg(str`Hint: ${shape}`, { id: 'say.hint', desc: 'The description of a piece follows' }),
    columnWords(hint, t),
    `${tapWords(hint.actions, t).join(', ')}.`,
  ];
}

function tapWords(actions: readonly Action[], t: Translator): string[] {
  return actions.flatMap((action, index) => {
    if (action === actions[index - 1]) return [];
    const name = actionNames(t)[action];
    // The last action is a hard drop, so every other run has an end.
    const times = actions.slice(index).findIndex((other) => other !== action);
    return times > 1
      ? t.msg(str`${times} times ${name}`, {
          id: 'say.times',
          desc: 'How often to press a button, then its name',
        })
      : name;
  });
}
