import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { str, type Translator } from '@tetris-elements/i18n';
import { isMiss } from './check-answer.js';
import { differenceText, problemText } from './check-texts.js';
import { abbreviationCode } from './code.js';
import { commandTexts, newCommandIn } from './commands.js';
import { emmetNames } from './messages.js';
import { isOver, taskIndexOf, taskOf, TRIES, type TryResult, type Round } from './round.js';

/** The result of the last try, and a tip or the solution. */
export function feedback(t: Translator, round: Round): unknown {
  return [outcome(t, round), help(t, round), screenReaderText(t, round)];
}

export function progressText({ msg }: Translator, round: Round): string {
  const [place, total] = [taskIndexOf(round) + 1, round.tasks.length];
  return msg(str`Task ${place} of ${total}`, { id: 'emmet.progress', desc: 'Caption of the sample' });
}

function outcome(t: Translator, round: Round): unknown {
  const { last } = round;
  if (!last) return nothing;
  const missed = isMiss(last.check);
  return html`<p class="outcome ${classMap({ right: last.check.kind === 'right', wrong: missed })}">
    <b>${checkText(t, last)}</b> ${missed ? missText(t, round) : nothing}
  </p>`;
}

function checkText(t: Translator, { answer, check, points }: TryResult): string {
  if (check.kind !== 'right') return problemText(t, answer, check);
  return check.short
    ? t.msg(str`Right! +${points}`, { id: 'emmet.right', desc: 'Verdict, with the points' })
    : t.msg(str`Right! +${points}. There was a shorter way.`, {
        id: 'emmet.right.long',
        desc: 'Verdict, with the points, for an answer without the bonus',
      });
}

function missText({ msg }: Translator, { last, misses }: Round): string {
  if (last!.lostLife)
    return msg('That cost a life.', { id: 'emmet.lost-life', desc: 'After the fourth miss' });
  const left = TRIES - misses;
  return left === 1
    ? msg(str`You have ${left} try left.`, { id: 'emmet.tries.one', desc: 'Tries before a life is lost' })
    : msg(str`You have ${left} tries left.`, {
        id: 'emmet.tries.other',
        desc: 'Tries before a life is lost',
      });
}

/** A right answer once the task has cost a life; until then, the command that the task brings. */
function help(t: Translator, round: Round): unknown {
  if (round.showsSolution) {
    return html`<p class="solution">
      ${emmetNames(t).solution} ${abbreviationCode(taskOf(round).abbreviation)}
    </p>`;
  }
  const command = newCommandIn(round.tasks, taskIndexOf(round));
  if (!command) return nothing;
  return html`<p class="tip">
    <code class="symbol" dir="ltr">${command.symbol}</code> ${commandTexts(t)[command.name]}
  </p>`;
}

/** What others see elsewhere on the screen: the next sample, the marked difference, the hearts. */
function screenReaderText(t: Translator, round: Round): unknown {
  const { last } = round;
  if (!last || isOver(round)) return nothing;
  const { check } = last;
  const sentences = [
    check.kind === 'right' ? `${progressText(t, round)}: ${taskOf(round).sample.html}` : '',
    check.kind === 'different' ? differenceText(t, check.difference) : '',
    last.lostLife ? `${emmetNames(t).lives}: ${t.number(round.lives)}` : '',
  ];
  return html`<p class="visually-hidden">${sentences.join(' ')}</p>`;
}
