import { html, nothing, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import type { Score } from '@tetris-elements/store/scores';
import { icon } from './icons.js';
import { ROUND_ICONS } from './round-icons.js';
import './score-list.de.js';

export { scoreListStyles } from './score-list.styles.js';

export interface ScoreListView {
  readonly scores: readonly Score[];
  /** How a value reads. By default as a number. */
  readonly format?: (value: number) => string;
  /** The id of a score to mark, such as the one just played. */
  readonly marked?: number;
  /** If given, each score that has a replay offers it. */
  readonly watch?: (score: Score) => void;
  readonly clear: () => void;
}

/** The rows of the high scores, for `scorePanel`. They scroll if the panel is too low. */
export function scoreList(t: Translator, view: ScoreListView): TemplateResult {
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'short', timeStyle: 'short' });
  return html`<div class="ranking" role="group" aria-labelledby="scores" tabindex="0">
    <ol>
      ${view.scores.map((score, index) => row(t, view, score, index + 1, dates))}
    </ol>
    <button class="quiet clear" part="button clear" @click=${view.clear}>
      ${t.msg('Clear scores', { id: 'scores.clear', desc: 'Button under the top 20' })}
    </button>
  </div>`;
}

function row(
  t: Translator,
  { format, marked, watch }: ScoreListView,
  score: Score,
  place: number,
  dates: Intl.DateTimeFormat,
): TemplateResult {
  const name = score.name || t.msg('No name', { id: 'scores.nameless', desc: 'In place of a player’s name' });
  const label = t.msg(str`Watch: place ${place}, ${name}`, {
    id: 'scores.watch',
    desc: 'Button that plays the replay of a high score; its place and player',
  });
  const watchable = watch && score.hasReplay;
  return html`<li
    class=${watch ? 'watchable' : ''}
    part="score"
    aria-current=${score.id === marked ? 'true' : 'false'}
  >
    <span class="place" part="place">${t.number(place)}</span>
    <span class="name" part="name"><bdi>${name}</bdi></span>
    <b class="value" part="value">${format?.(score.value) ?? t.number(score.value)}</b>
    <time part="date" datetime=${new Date(score.at).toISOString()}>${dates.format(score.at)}</time>
    ${watchable ? html`<button class="quiet" part="button watch" aria-label=${label} title=${label} @click=${() => watch(score)}>${icon(ROUND_ICONS.play)}</button>` : nothing}
  </li>`;
}
