import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { str, type Translator } from '@tetris-elements/i18n';
import type { Score } from '@tetris-elements/store';
import { iconButton, ICONS } from '../widgets/index.js';

interface ScoreRow {
  readonly score: Score;
  readonly place: number;
  readonly valueText: string;
  readonly dateText: string;
  readonly isMarked: boolean;
  /** If given, the row offers its replay, or leaves room for the buttons of the rows that have one. */
  readonly watch?: () => void;
  /** If given, the row has a button that asks for the player's name. */
  readonly addName?: () => void;
}

export function scoreRow(t: Translator, row: ScoreRow): TemplateResult {
  const { score, place, watch, addName } = row;
  const name = score.name || t.msg('No name', { id: 'scores.nameless', desc: 'In place of a player’s name' });
  const label = t.msg(str`Watch: place ${place}, ${name}`, {
    id: 'scores.watch',
    desc: 'Button that plays the replay of a high score; its place and player',
  });
  return html`<li
    class=${classMap({ watchable: !!watch, nameable: !!addName })}
    part="score"
    aria-current=${row.isMarked}
  >
    <span class="place" part="place">${t.number(place)}</span>
    <span class="name" part="name"><bdi>${name}</bdi></span>
    <b class="value" part="value">${row.valueText}</b>
    <time part="date" datetime=${new Date(score.at).toISOString()}>${row.dateText}</time>
    ${watch && score.hasReplay ? iconButton('watch', label, ICONS.play, watch) : nothing}
    ${addName && html`<button class="add-name" part="button add-name" @click=${addName}>${addNameText(t)}</button>`}
  </li>`;
}

export function addNameText({ msg }: Translator): string {
  return msg('Add your name', {
    id: 'scores.add-name',
    desc: 'Button in the row of the player’s latest score, and its dialog’s heading; keep it short',
  });
}
