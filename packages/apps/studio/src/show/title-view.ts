import { html } from 'lit';
import { PIECE_TYPES, shapeOf, type PieceType } from '@tetris-elements/engine';
import { nameOf, type SceneContext, type View } from './scene.js';
import { stepsOf } from './steps.js';

const piece = (type: PieceType): unknown =>
  html`<div class="blocks ${type}">
    ${shapeOf(type).map(([x, y]) => html`<i .style=${`grid-area:${y + 1}/${x + 1}`}></i>`)}
  </div>`;

export function titleView({ t, show }: SceneContext, playsAll: boolean, toggle: () => void): View {
  const { title, description, names } = show;
  const hasChoice = stepsOf(show, true).length > stepsOf(show, false).length;
  const choice = html`<label>
    <input type="checkbox" .checked=${playsAll} @change=${toggle} />
    ${t.msg('Play every round and every match', {
      id: 'studio.show.play-all',
      desc: 'Check box on the title card. Otherwise most are only counted',
    })}
  </label>`;
  return {
    heading: title,
    content: html`<div class="title-card">
      <div class="pieces">${PIECE_TYPES.map(piece)}</div>
      <p class="title" aria-hidden="true" .style=${`--_shrink:${Math.min(1, Math.sqrt(24 / title.length))}`}>
        ${title}
      </p>
      <p class="description">${description}</p>
      <ul .style=${`--_shrink:${Math.min(1, Math.sqrt(360 / names.join('    ').length))}`}>
        ${names.map((name) => html`<li>${nameOf(name)}</li>`)}
      </ul>
      ${hasChoice ? choice : ''}
    </div>`,
    announcement: description,
  };
}
