import { html, nothing } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { ResultSummary } from '@tetris-elements/ui/result';
import { abbreviationCode } from './code.js';
import { emmetNames } from './messages.js';
import { isWon, taskOf, type Round } from './round.js';

export function summaryOf(t: Translator, round: Round): ResultSummary {
  const { msg } = t;
  const won = isWon(round);
  return {
    won,
    reason: won
      ? msg('You have solved every task.', { id: 'emmet.won', desc: 'Why the round ended' })
      : msg('You have no lives left.', { id: 'emmet.lost', desc: 'Why the round ended' }),
    figures: [
      [emmetNames(t).score, t.number(round.score)],
      [
        msg('Solved', { id: 'emmet.solved', desc: 'Caption of the number of solved tasks' }),
        `${t.number(round.solved)}/${t.number(round.tasks.length)}`,
      ],
      [emmetNames(t).lives, t.number(round.lives)],
    ],
  };
}

/** A lost round's result shows a right answer to its last task. */
export function lastSolution(t: Translator, round: Round): unknown {
  if (isWon(round)) return nothing;
  return html`<p slot="note" class="last-solution field">
    ${emmetNames(t).solution} ${abbreviationCode(taskOf(round).abbreviation)}
  </p>`;
}
