import type { Translator } from '@tetris-elements/i18n';
import type { StoreReason } from '@tetris-elements/store';
import { storeProblemTexts } from '../stored/index.js';

/** The words of a top 20 that depend on where it is kept. */
export interface ListTexts {
  readonly caption: string;
  /** A list on this computer is read too quickly to need this. */
  readonly loading?: string;
  readonly listProblem: (reason: StoreReason) => string;
  readonly replayProblem: (reason: StoreReason) => string;
  readonly clear: string;
  readonly clearHeading: string;
  readonly clearText: string;
}

export function localListTexts(t: Translator): ListTexts {
  const { msg } = t;
  const problem = (reason: StoreReason): string => storeProblemTexts(t)[reason];
  return {
    caption: msg('High scores', { id: 'scores.caption', desc: 'Caption of the top 20' }),
    listProblem: problem,
    replayProblem: problem,
    clear: msg('Clear scores', { id: 'scores.clear', desc: 'Button under the top 20' }),
    clearHeading: msg('Clear all high scores?', {
      id: 'scores.clear-heading',
      desc: 'Question before the scores are deleted',
    }),
    clearText: msg('All scores and names are deleted for good, in every list.', {
      id: 'scores.clear-text',
      desc: 'What clearing the scores costs',
    }),
  };
}
