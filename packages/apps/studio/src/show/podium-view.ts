import { html, nothing, type TemplateResult } from 'lit';
import { PIECE_TYPES } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { nameOf, type SceneContext, type View } from './scene.js';
import type { Place } from './show.js';

const CONFETTI = 56;

/** All three steps stand there until the winner is revealed, because a missing one would tell of a tie. */
export function podiumView({ t, show }: SceneContext, from: number): View {
  const on = (place: number): Place[] =>
    place < from ? [] : show.places.filter((row) => row.place === place);
  const namesOn = (place: number): string[] => on(place).map(({ competitor }) => show.names[competitor]!);
  const step = (place: number): unknown => {
    const names = namesOn(place);
    if (from === 1 && !names.length) return nothing;
    const results = new Set(on(place).map(({ result }) => result));
    // The text gets smaller as the square root of its length, so that it always covers about the same area.
    const length = names.reduce((sum, name) => sum + Math.max(10, name.length), 0);
    const longestWord = Math.max(
      1,
      ...names.flatMap((name) => name.split(/[ -]/)).map((word) => word.length),
    );
    const isAlone = from === 1 && !on(2).length && !on(3).length;
    const lettersInLine = isAlone ? 26 : 10;
    const shrink = Math.min(
      1,
      Math.sqrt((2.4 * lettersInLine) / (length || 1)),
      lettersInLine / Math.min(longestWord, 20),
    );
    return html`<li
      class=${names.length ? 'revealed' : ''}
      data-place=${place}
      .style=${`--_shrink:${shrink}`}
    >
      <p class="names">${names.map(nameOf)}</p>
      <div class="pedestal">
        <b>${t.number(place)}</b>
        <p>${results.size === 1 ? [...results] : nothing}</p>
      </div>
    </li>`;
  };
  const names = from > 3 ? '' : namesOn(from).join(', ');
  return {
    heading: t.msg('The podium', {
      id: 'studio.show.podium',
      desc: 'Heading while the best three are revealed',
    }),
    content: html`<ul class="podium">
        ${[1, 2, 3].map(step)}
      </ul>
      ${from === 1 ? confetti() : nothing}`,
    announcement: names
      ? t.msg(str`Place ${from}: ${names}`, {
          id: 'studio.show.place',
          desc: 'For screen readers, at the podium',
        })
      : '',
  };
}

function confetti(): TemplateResult {
  const block = (_: unknown, index: number): TemplateResult =>
    html`<i
      class=${PIECE_TYPES[index % PIECE_TYPES.length]!}
      .style=${`--_x:${index / CONFETTI};--_order:${((index * index * 37) % 61) / 61}`}
    ></i>`;
  return html`<div class="confetti">${[...Array(CONFETTI)].map(block)}</div>`;
}
