import { html, nothing } from 'lit';
import type { Ending } from '@tetris-elements/ui/result';
import { abbreviationCode } from './code.js';
import { names } from './names.js';
import { isWon, taskOf, type Round } from './round.js';
import type { Screen } from './screen.js';

/** What the result shows. */
export function endingOf({ t, scores, start, abort }: Screen, round: Round): Ending {
  const { msg } = t;
  const won = isWon(round);
  const solution = html`<p class="last-solution field">
    ${names(t).solution} ${abbreviationCode(taskOf(round).abbreviation)}
  </p>`;
  return {
    won,
    reason: won
      ? msg('You have solved every task.', { id: 'emmet.won', desc: 'Why the round ended' })
      : msg('You have no lives left.', { id: 'emmet.lost', desc: 'Why the round ended' }),
    figures: [
      [names(t).score, t.number(round.score)],
      [
        msg('Solved', { id: 'emmet.solved', desc: 'Caption of the number of solved tasks' }),
        `${t.number(round.solved)}/${t.number(round.tasks.length)}`,
      ],
      [names(t).lives, t.number(round.lives)],
    ],
    note: won ? nothing : solution,
    extra: scores.renderEntry(t),
    takeLetter: scores.takeLetter,
    again: start,
    leave: abort,
  };
}
