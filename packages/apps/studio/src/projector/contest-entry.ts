import { disciplineNames, tableOf, type Contest, type Results } from '@tetris-elements/arena';
import type { Translator } from '@tetris-elements/i18n';
import { roundNames } from '@tetris-elements/tetris-ui/names';
import { contestShow } from './contest-show.js';
import { stoppedText } from './contest-texts.js';
import type { Entry } from './entry.js';
import { botCount, noRoundText, roundCount } from './messages.js';

/** `origin` names where the contest comes from. */
export function contestEntry(
  id: string,
  origin: string,
  contest: Contest,
  results: Results,
  t: Translator,
): Entry {
  const { completeRounds, isFinal } = tableOf(results);
  return {
    id,
    title: disciplineNames(t)[contest.discipline],
    facts: [
      origin,
      botCount(results.names.length, t),
      roundNames(t)[contest.rules],
      roundCount(completeRounds, contest.rounds, t),
    ],
    notes: !completeRounds ? [noRoundText(t)] : isFinal ? [] : [stoppedText(t)],
    makeShow: completeRounds ? () => contestShow(results, t) : undefined,
  };
}
