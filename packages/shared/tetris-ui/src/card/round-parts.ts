// The parts that the app and the lesson put into their layout. The caller imports their packages.
import { html, type TemplateResult } from 'lit';
import { BOARD_PARTS, CONTROLS_PARTS, PREVIEW_PARTS, SCORE_PARTS } from './exported-parts.js';

export function boardPart(): TemplateResult {
  return html`<tetris-board part="board" exportparts=${BOARD_PARTS}></tetris-board>`;
}

/** A puzzle that has not begun has no pieces to show. */
export function panelParts({ showsPieces = true } = {}): TemplateResult {
  return html`<tetris-preview
      view="next"
      part="preview"
      ?hidden=${!showsPieces}
      exportparts=${PREVIEW_PARTS}
    ></tetris-preview>
    <tetris-preview
      view="hold"
      part="preview"
      ?hidden=${!showsPieces}
      exportparts=${PREVIEW_PARTS}
    ></tetris-preview>
    <tetris-score part="score" exportparts=${SCORE_PARTS}></tetris-score>`;
}

export function padPart(): TemplateResult {
  return html`<tetris-controls view="pad" part="controls" exportparts=${CONTROLS_PARTS}></tetris-controls>`;
}
