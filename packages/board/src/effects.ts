import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import type { Lock } from '@tetris-elements/protocol';
import { featNames } from '@tetris-elements/tetris-ui/names';

/** Lights up a lock. The round has moved on already, so the effect never holds an input up. */
export function effectsOf(lock: Lock | null, t: Translator): unknown {
  if (!lock) return nothing;
  const areas = lock.lines
    ? lock.rows.map((y) => [y, '1/auto/-1'] as const)
    : lock.piece.cells.map(([x, y]) => [y, x + 1] as const);
  const flashes = areas
    .filter(([y]) => y >= 0)
    .map(([y, columns]) => html`<b part="flash" .style=${`grid-area:${y + 1}/${columns}`}></b>`);
  const feats = lock.feat ? featNames(lock.feat, t) : [];
  // New elements for each lock, so that the animations start again.
  return keyed(
    lock,
    html`<div class="blocks layer flashes ${lock.lines ? 'rows' : ''}">${flashes}</div>
      ${feats.length ? html`<div class="feat" part="feat">${feats.map((name) => html`<p>${name}</p>`)}</div>` : nothing}`,
  );
}
