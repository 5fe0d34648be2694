import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { str, type Translator } from '@tetris-elements/i18n';
import { COUNTDOWN_BEAT, type GameState, type Lock } from '@tetris-elements/protocol';
import { featNames } from '@tetris-elements/tetris-ui/names';
import type { LockEffect } from './lock-effect.js';

const SPARKS_PER_ROW = 10;

/** The animations of a lock. The round has gone on already, so no effect delays an input. */
export function lockEffects(effect: LockEffect | null, t: Translator): unknown {
  if (!effect) return nothing;
  const { lock, isPlain, newLevel } = effect;
  const feats = lock.feat ? featNames(lock.feat, t) : [];
  // Each lock gets new elements, so that the animations start again.
  return keyed(
    effect,
    html`${trail(effect)} ${flashes(lock)} ${isPlain ? nothing : burst(lock)}
    ${feats.length ? html`<div class="feat" part="feat">${feats.map((name) => html`<p>${name}</p>`)}</div>` : nothing}
    ${newLevel ? levelBanner(newLevel, t) : nothing}`,
  );
}

/** The number that the countdown shows, or 0. */
export function beatsLeft({ status, countdown }: GameState): number {
  return status === 'playing' ? Math.ceil(countdown / COUNTDOWN_BEAT) : 0;
}

export function countdown(beats: number, t: Translator): unknown {
  if (!beats) return nothing;
  return keyed(beats, html`<p class="countdown beat-${beats}" part="countdown">${t.number(beats)}</p>`);
}

function flashes({ lines, rows, piece }: Lock): unknown {
  const areas = lines
    ? rows.map((y) => [y, '1/auto/-1'] as const)
    : piece.cells.map(([x, y]) => [y, x + 1] as const);
  return html`<div class="blocks layer flashes ${lines ? 'rows' : ''}">
    ${areas
      .filter(([y]) => y >= 0)
      .map(([y, columns]) => html`<b part="flash" .style=${`grid-area:${y + 1}/${columns}`}></b>`)}
  </div>`;
}

/** A streak over the top of each of the piece's columns, as long as its fall. */
function trail({ lock: { piece }, fall }: LockEffect): unknown {
  if (!fall) return nothing;
  const tops = piece.cells.filter(([x, y]) => y > 0 && !piece.cells.some(([u, v]) => u === x && v < y));
  return html`<div class="blocks layer trail ${piece.type}" part="trail">
    ${tops.map(([x, y]) => html`<b .style=${`grid-area:${Math.max(0, y - fall) + 1}/${x + 1}/${y + 1}`}></b>`)}
  </div>`;
}

/** Each cell of a cleared row flies apart from the middle, and the further the more rows there were. */
function burst({ rows, lines }: Lock): unknown {
  if (!lines) return nothing;
  const spark = (x: number, y: number): unknown => {
    // This looks random, and is the same in a replay.
    const lift = ((x * 7 + y * 3) % 5) + lines;
    return html`<b .style=${`grid-area:${y + 1}/${x + 1};--_across:${x - 4.5};--_lift:${lift}`}></b>`;
  };
  return html`<div class="blocks layer burst" part="burst">
    ${rows.filter((y) => y >= 0).map((y) => [...Array(SPARKS_PER_ROW)].map((_, x) => spark(x, y)))}
  </div>`;
}

function levelBanner(level: number, { msg }: Translator): unknown {
  return html`<p class="level-up" part="level-up">
    ${msg(str`Level ${level}`, { id: 'board.level', desc: 'Banner on the field as the level rises' })}
  </p>`;
}
