import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '@tetris-elements/i18n';
import { featNames } from '@tetris-elements/part/feat-names';
import type { Lock } from '@tetris-elements/protocol';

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

export const styles = [
  css`
    .flashes {
      opacity: 0;
      animation: flash 0.18s ease-out;
    }

    .flashes b {
      border-radius: 3px;
      background: var(--_on-field);
    }

    .rows {
      animation: sweep 0.34s ease-out;
    }

    .feat {
      position: absolute;
      inset: 22% 0 auto;
      color: var(--_on-field);
      font-size: 1.15em;
      font-weight: 800;
      text-align: center;
      text-shadow: 0 0 0.4em var(--_field);
    }

    @media (prefers-reduced-motion: no-preference) {
      .feat {
        opacity: 0;
        animation: feat 1.5s;
      }
    }

    @keyframes flash {
      from {
        opacity: 0.55;
      }
    }

    @keyframes sweep {
      from {
        opacity: 0.85;
      }

      to {
        scale: 0.2 1;
      }
    }

    @keyframes feat {
      from {
        scale: 0.7;
      }

      10%,
      70% {
        opacity: 1;
        scale: 1;
      }
    }
  `,
];
