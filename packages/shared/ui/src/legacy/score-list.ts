import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { str, type Translator } from '@tetris-elements/i18n';
import type { Score } from '@tetris-elements/store';
import { changing, iconButton, ICONS } from '../widgets/index.js';

export interface ScoreListView {
  readonly scores: readonly Score[];
  /** How a value reads. By default as a number. */
  readonly format?: (value: number) => string;
  /** The id of a score to mark, such as the one just played. */
  readonly marked?: number;
  /** If given, each score that has a replay offers it. */
  readonly watch?: (score: Score) => void;
  /** The id of a score that the player can still name, and what its button does. */
  readonly naming?: { readonly id: number; readonly open: () => void };
  readonly clear: () => void;
}

/** The box around the high scores. `title` says which of a game's lists it is. Without `content` it says that there are none. */
export function scorePanel({ msg }: Translator, title?: string, content?: unknown): TemplateResult {
  const invitation = msg('No scores yet. Be the first!', {
    id: 'scores.empty',
    desc: 'In place of an empty top 20',
  });
  return html`<div class="panel scores" part="scores">
    <h2 class="caption" id="scores" part="caption" tabindex="-1">
      ${msg('High scores', { id: 'scores.caption', desc: 'Caption of the top 20' })}
      ${title && html`<b part="list-name">${changing(title)}</b>`}
    </h2>
    ${content ?? html`<p part="empty">${changing(invitation)}</p>`}
  </div>`;
}

/** The rows of the high scores, for `scorePanel`. They scroll if the panel is too low. */
export function scoreList(t: Translator, view: ScoreListView): TemplateResult {
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'short', timeStyle: 'short' });
  const rows = view.scores.map((score, index) =>
    keyed(`${score.id} ${score.name}`, row(t, view, score, index + 1, dates)),
  );
  return html`<div class="ranking" role="group" aria-labelledby="scores" tabindex="0">
    <ol>
      ${rows}
    </ol>
    <button class="quiet clear" part="button clear" @click=${view.clear}>
      ${t.msg('Clear scores', { id: 'scores.clear', desc: 'Button under the top 20' })}
    </button>
  </div>`;
}

function row(
  t: Translator,
  { format, marked, watch, naming }: ScoreListView,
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
  const nameable = naming?.id === score.id;
  return html`<li
    class=${classMap({ watchable: Boolean(watch), nameable })}
    part="score"
    aria-current=${score.id === marked ? 'true' : 'false'}
  >
    <span class="place" part="place">${t.number(place)}</span>
    <span class="name" part="name"><bdi>${name}</bdi></span>
    <b class="value" part="value">${format?.(score.value) ?? t.number(score.value)}</b>
    <time part="date" datetime=${new Date(score.at).toISOString()}>${dates.format(score.at)}</time>
    ${watchable ? iconButton('watch', label, ICONS.play, () => watch(score)) : nothing}
    ${nameable ? html`<button class="add-name" part="button add-name" @click=${naming.open}>${addNameLabel(t)}</button>` : nothing}
  </li>`;
}

export function addNameLabel({ msg }: Translator): string {
  return msg('Add your name', {
    id: 'scores.add-name',
    desc: 'Button in the row of the player’s latest score, and its dialog’s heading; keep it short',
  });
}
