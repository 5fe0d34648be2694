import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { str, type Translator } from '@tetris-elements/i18n';
import { abbreviationCode } from './code.js';
import { commandTexts, newCommandIn } from './commands.js';
import { MAX_ELEMENTS, MAX_LENGTH } from './expand.js';
import type { Fragment } from './markup.js';
import { emmetNames } from './messages.js';
import { isOver, taskIndexOf, taskOf, TRIES, type TryResult, type Round } from './round.js';

/** The result of the last try, and a tip or the solution. Screen readers read it out, also when it says the same as before. */
export function feedback(t: Translator, round: Round): TemplateResult {
  const content = [outcome(t, round), help(t, round), screenReaderText(t, round)];
  return html`<div class="feedback" part="feedback" role="status">${keyed(round.last, content)}</div>`;
}

export function progressText({ msg }: Translator, round: Round): string {
  const [place, total] = [taskIndexOf(round) + 1, round.tasks.length];
  return msg(str`Task ${place} of ${total}`, { id: 'emmet.progress', desc: 'Caption of the sample' });
}

function outcome(t: Translator, round: Round): unknown {
  const { last } = round;
  if (!last) return nothing;
  const { kind } = last.check;
  const missed = kind === 'different' || kind === 'syntax';
  return html`<p class="outcome ${classMap({ right: kind === 'right', wrong: missed })}">
    <b>${checkText(t, last)}</b> ${missed ? missText(t, round) : nothing}
  </p>`;
}

function checkText({ msg }: Translator, { answer, check, points }: TryResult): string {
  switch (check.kind) {
    case 'right':
      return check.short
        ? msg(str`Right! +${points}`, { id: 'emmet.right', desc: 'Verdict, with the points' })
        : msg(str`Right! +${points}. There was a shorter way.`, {
            id: 'emmet.right.long',
            desc: 'Verdict, with the points, for an answer without the bonus',
          });
    case 'different':
      return msg('That gives other HTML.', { id: 'emmet.different', desc: 'Verdict on a wrong answer' });
    case 'syntax':
      if (check.at === undefined)
        return msg('Emmet cannot read that.', { id: 'emmet.syntax', desc: 'Verdict' });
      return /\s/.test(answer[check.at]!)
        ? msg(str`Character ${check.at + 1} is a space, where Emmet stops.`, {
            id: 'emmet.syntax.space',
            desc: 'Verdict',
          })
        : msg(str`Emmet gets stuck at character ${check.at + 1}.`, {
            id: 'emmet.syntax.at',
            desc: 'Verdict',
          });
    case 'empty':
      return msg('Type an abbreviation first.', { id: 'emmet.empty', desc: 'After an empty answer' });
    case 'too-long':
      return msg(str`Too long: an answer has at most ${MAX_LENGTH} characters.`, {
        id: 'emmet.too-long',
        desc: 'An answer is refused',
      });
    case 'too-large':
      return msg(str`Too large: an answer gives at most ${MAX_ELEMENTS} elements.`, {
        id: 'emmet.too-large',
        desc: 'An answer is refused',
      });
    case 'random':
      return msg('lorem gives random text, so it never matches.', {
        id: 'emmet.random',
        desc: 'An answer is refused; lorem is a command',
      });
  }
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

function differenceText(
  { msg }: Translator,
  { sample, answer }: { sample?: Fragment; answer?: Fragment },
): string {
  const none = msg('nothing more', { id: 'emmet.nothing', desc: 'Stands for a tag in emmet.difference' });
  // A space beside a tag may be all that differs.
  const space = ` ${msg('Space', { id: 'emmet.key.space', desc: 'The space bar' })} `;
  const [wanted, given] = [sample, answer].map((fragment) =>
    fragment ? fragment.source.replace(/^ | $/g, space).trim() : none,
  );
  return msg(str`Where the sample has ${wanted}, yours has ${given}.`, {
    id: 'emmet.difference',
    desc: 'For screen readers: the first tags that differ',
  });
}
