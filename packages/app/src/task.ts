import { goalOf } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import type { Screen } from './screen.js';

/** A puzzle's task, if the round has a goal of its own. */
export function taskOf({ state: { goalLines, mode }, t: { msg } }: Screen): string | undefined {
  if (!goalLines || goalLines === goalOf({ mode, goalLines: null })) return undefined;
  return goalLines === 1
    ? msg(str`Clear ${goalLines} row to win.`, { id: 'summary.goal.one', desc: 'A puzzle’s task' })
    : msg(str`Clear ${goalLines} rows to win.`, { id: 'summary.goal.other', desc: 'A puzzle’s task' });
}
