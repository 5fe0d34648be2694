import { goalOf } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState, GoalFeat } from '@tetris-elements/protocol';

/** What a puzzle asks for, if the round has goals of its own. */
export function goalText(
  { mode, goalLines, goalFeat }: Pick<GameState, 'mode' | 'goalLines' | 'goalFeat'>,
  t: Translator,
): string | undefined {
  const { msg } = t;
  if (goalFeat) {
    const feat = featGoalTexts(t)[goalFeat];
    return goalLines
      ? msg(str`${feat} Rows to clear in all: ${goalLines}.`, {
          id: 'goal.both',
          desc: 'A puzzle’s feat, as a sentence, and its rows',
        })
      : feat;
  }
  if (!goalLines || goalLines === goalOf({ mode, goalLines: null })) return undefined;
  return goalLines === 1
    ? msg(str`Clear ${goalLines} row to win.`, { id: 'summary.goal.one', desc: 'A puzzle’s task' })
    : msg(str`Clear ${goalLines} rows to win.`, { id: 'summary.goal.other', desc: 'A puzzle’s task' });
}

export function featGoalTexts({ msg }: Translator): Record<GoalFeat, string> {
  return {
    four: msg('Clear four rows at once.', { id: 'goal.four', desc: 'A puzzle’s task' }),
    't-spin': msg('Clear a row with a T-spin.', { id: 'goal.t-spin', desc: 'A puzzle’s task' }),
    'perfect-clear': msg('Clear the whole field.', { id: 'goal.perfect-clear', desc: 'A puzzle’s task' }),
  };
}
