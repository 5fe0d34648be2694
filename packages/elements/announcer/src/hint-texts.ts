import { str, type Translator } from '@tetris-elements/i18n';
import type { Action, GameState } from '@tetris-elements/protocol';
import { actionNames, hintText } from '@tetris-elements/tetris-ui/names';
import { columnText } from './piece-texts.js';
import type { Sentences } from './live-region.js';
import { shapeText } from './shape-texts.js';

/** A hint's place and its key presses, because the place alone doesn't explain a tuck or a spin. */
export function hintDescription(state: GameState, t: Translator): Sentences {
  const { hint } = state;
  if (!hint) return [hintText(state, t) ?? null];
  const shape = shapeText(hint, t);
  return [
    t.msg(str`Hint: ${shape}`, { id: 'say.hint', desc: 'The description of a piece follows' }),
    columnText(hint, t),
    `${tapText(hint.actions, t).join(', ')}.`,
  ];
}

function tapText(actions: readonly Action[], t: Translator): string[] {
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
