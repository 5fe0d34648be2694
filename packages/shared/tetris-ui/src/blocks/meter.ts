import { html, nothing } from 'lit';
import { HEIGHT } from '@tetris-elements/engine';

/** The rows that wait to rise, as a bar up the side of a field. Its parent is as high as the field. */
export function meter(rows: number): unknown {
  if (!rows) return nothing;
  return html`<div class="meter" part="meter" .style=${`--_rows:${Math.min(rows, HEIGHT)}`}></div>`;
}
