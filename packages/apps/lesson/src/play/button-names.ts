import { ACTIONS } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { actionNames, type PadAction } from '@tetris-elements/tetris-ui/names';

const PAD_ACTIONS: readonly PadAction[] = [...ACTIONS, 'undo', 'hint'];

const QUOTATION = /([“„«"][^“”„«»"]+[”“»"])/;

/** Splits a text so that each quoted name of a button is a part of its own, with that button's action. */
export function splitAtButtonNames(text: string, t: Translator): { text: string; action?: PadAction }[] {
  const names = actionNames(t);
  return text.split(QUOTATION).map((part, index) => {
    const quoted = index % 2 ? part.slice(1, -1).trim() : null;
    return { text: part, action: PAD_ACTIONS.find((action) => names[action] === quoted) };
  });
}
