import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { groupBy } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { duelsOf, originOf, sidesInOrder, slotsOf, winsOf } from './bracket.js';
import { nameOf, sideName, type SceneContext, type View } from './scene.js';
import type { Duel } from './show.js';

/** The duels as they stand before `next`: a bracket for a knockout, and else a list. */
export function bracketView({ t, show }: SceneContext, next: Duel): View {
  const duels = duelsOf(show);
  const shownCount = duels.indexOf(next);
  const slots = slotsOf(duels);
  const rows = Math.max(1, ...[...slots.values()].map(({ row, span }) => row + span));
  const card = (duel: Duel): TemplateResult => {
    const isDone = duels.indexOf(duel) < shownCount;
    const row = (side: 0 | 1): TemplateResult => {
      const isKnown = originOf(duels, duel, side) < shownCount;
      const classes = { winner: isDone && duel.winner === side, loser: isDone && duel.winner === 1 - side };
      return html`<p class="entry ${classMap(classes)}">
        ${isKnown ? nameOf(sideName(show, duel.sides[side])) : html`<span class="name unknown">?</span>`}
        ${isDone ? html`<b>${t.number(winsOf(duel, side))}</b>` : nothing}
      </p>`;
    };
    const slot = slots.get(duel);
    const isFed = Boolean(slot) && Math.max(originOf(duels, duel, 0), originOf(duels, duel, 1)) >= 0;
    return html`<li
      class=${classMap({ fed: isFed, 'third-place': duel.stage === 'third-place' })}
      data-feeds=${slot?.feeds ?? nothing}
      aria-current=${duel === next ? 'step' : nothing}
      .style=${slot ? `--_slot:${slot.row + 1}/span ${slot.span}` : ''}
    >
      <div class="card">
        <h3>${duel.title}</h3>
        ${sidesInOrder(duels, duel).map(row)}
      </div>
    </li>`;
  };
  const columns = groupBy(duels, ({ stage }) => (stage === 'third-place' ? 'final' : (stage ?? '')));
  const [one, other] = sidesInOrder(duels, next).map((side) => sideName(show, next.sides[side]));
  return {
    heading: next.stage
      ? t.msg('Knockout', { id: 'studio.show.bracket', desc: 'Heading of the bracket of a tournament' })
      : t.msg('Duels', { id: 'studio.show.duels', desc: 'Heading of the list of duels' }),
    content: html`<div class=${next.stage ? 'bracket' : 'duel-list'} .style=${`--_rows:${rows}`}>
      ${[...columns.values()].map(
        (column) =>
          html`<ol>
            ${column.map(card)}
          </ol>`,
      )}
    </div>`,
    announcement: t.msg(str`Next: ${one} against ${other}`, {
      id: 'studio.show.next-duel',
      desc: 'For screen readers. The placeholders are names',
    }),
  };
}
