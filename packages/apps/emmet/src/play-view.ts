import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { changing, icon, iconButton, ICONS, menuNames } from '@tetris-elements/ui/widgets';
import { abbreviationCode, htmlCode } from './code.js';
import { feedback, progressText } from './feedback.js';
import { names } from './names.js';
import { LIVES, taskOf, type Round } from './round.js';
import type { Screen } from './screen.js';

const HEART = 'M12 20S3 14.5 3 8.8A4.8 4.8 0 0 1 12 6.5a4.8 4.8 0 0 1 9 2.3C21 14.5 12 20 12 20z';

const BOOK = 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14';

/** How many more tags and texts than the sample has are shown of a wrong answer. */
const SURPLUS_SHOWN = 200;

export function toolbar({ t, open }: Screen): TemplateResult[] {
  return [
    iconButton('commands', names(t).commands, BOOK, () => open('commands')),
    iconButton('home', menuNames(t).home, ICONS.home, () => open('home')),
  ];
}

/** The box with the sample and the answer, and under it the score and the lives. */
export function playView({ t, answerBox, screenKeyboard }: Screen, round: Round): TemplateResult {
  // Keyed, so that after each answer the sample is scrolled to its top.
  return html`<div class="box field" part="box">
      ${keyed(round.last, panes(t, round))} ${feedback(t, round)} ${answerBox.render(t, screenKeyboard)}
    </div>
    ${standing(t, round)}`;
}

/** After a wrong answer, scrolls to the first line that differs, if it is out of sight. */
export function showDifference(root: ParentNode): void {
  const line = root.querySelector<HTMLElement>('.differs');
  const scroller = line?.closest('.panes');
  // Not scrollIntoView, which would scroll the page too.
  if (line && scroller) scroller.scrollTop = line.offsetTop + 2 * line.offsetHeight - scroller.clientHeight;
}

function panes(t: Translator, round: Round): TemplateResult {
  const verdict = round.last?.verdict;
  const marked = verdict?.kind === 'different' ? verdict.difference.sample : undefined;
  const yours = ownResult(t, round);
  return html`<div class="panes ${yours ? 'two' : ''}" role="group" aria-labelledby="progress" tabindex="0">
    <div>
      <p class="caption" id="progress">${progressText(t, round)}</p>
      <div id="sample" part="sample">${htmlCode(taskOf(round).sample.fragments, marked)}</div>
    </div>
    ${yours ? html`<div part="yours">${yours}</div>` : nothing}
  </div>`;
}

/** What a wrong answer would have produced, or where its syntax broke. */
function ownResult({ msg }: Translator, round: Round): TemplateResult | null {
  const { verdict, answer = '' } = round.last ?? {};
  if (verdict?.kind === 'syntax') {
    const caption = msg('You typed', {
      id: 'emmet.typed',
      desc: 'Caption of an answer that Emmet cannot read',
    });
    return html`<p class="caption">${caption}</p>
      <div>${abbreviationCode(answer, verdict.at)}</div>`;
  }
  if (verdict?.kind !== 'different') return null;
  const { fragments } = verdict.result;
  const shown = fragments.slice(0, taskOf(round).sample.fragments.length + SURPLUS_SHOWN);
  const caption = msg('Yours gives', { id: 'emmet.yours', desc: 'Caption of the HTML of a wrong answer' });
  return html`<p class="caption">${caption}</p>
    <div>
      ${htmlCode(shown, verdict.difference.answer)}${shown.length < fragments.length ? '…' : nothing}
    </div>`;
}

function standing(t: Translator, { score, lives, solved, tasks }: Round): TemplateResult {
  const hearts = [...Array(LIVES)].map((_, index) => index < lives);
  return html`<div class="standing" part="standing">
    <p part="score">
      <span class="caption">${names(t).score}</span> <b class="points">${changing(t.number(score))}</b>
    </p>
    <span class="track" .style=${`--_done:${(100 * solved) / tasks.length}%`}></span>
    <p class="lives" part="lives" role="img" aria-label="${names(t).lives}: ${t.number(lives)}">
      ${hearts.map((left) => html`<span class=${left ? 'heart' : 'heart lost'}>${icon(HEART)}</span>`)}
    </p>
  </div>`;
}
