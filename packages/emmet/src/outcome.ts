import { html, nothing, type TemplateResult } from 'lit';
import { resultDialog } from '@tetris-elements/ui/dialogs';
import { abbreviationCode } from './code.js';
import { names } from './names.js';
import { isWon, taskOf, type Round } from './round.js';
import type { Screen } from './screen.js';

/** The one dialog for winning and losing (E7). */
export function outcomeDialog({ t, start, abort }: Screen, round: Round, nameEntry: unknown): TemplateResult {
  const { msg } = t;
  const won = isWon(round);
  const solution = html`<p class="last-solution field">
    ${names(t).solution} ${abbreviationCode(taskOf(round).abbreviation)}
  </p>`;
  return resultDialog(t, {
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
    extra: [won ? nothing : solution, nameEntry],
    again: start,
    leave: abort,
  });
}
