import { html, type TemplateResult } from 'lit';
import { PIECE_TYPES, shapeOf, type PieceType } from '@tetris-elements/engine';
import { queueIn } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { blocksAt, boxed } from '@tetris-elements/tetris-ui/blocks';
import { iconButton } from '@tetris-elements/ui/widgets';
import type { Desk } from './desk.js';
import type { DraftTask } from './draft.js';

const ERASE_ICON = 'M8 5h13v14H8l-6-7zM12 9l5 6M17 9l-5 6';

/** As many as the strip above the field has room for. */
const PIECES_SHOWN = 7;

export function pieceButtons({ t, workbook }: Desk, { queue, rules }: DraftTask): TemplateResult {
  const nameOf = (type: PieceType): string =>
    t.msg(str`Add ${type}`, { id: 'studio.pieces.add', desc: 'The placeholder is a piece’s letter' });
  const button = (type: PieceType): TemplateResult =>
    html`<button
      aria-label=${nameOf(type)}
      @click=${() => workbook.edit({ queue: workbook.task!.queue + type })}
    >
      ${picture(type)} ${type}
    </button>`;
  const erase = (): void => {
    if (queue) workbook.edit({ queue: queue.replace(/.[\s,]*$/u, '') });
  };
  const eraseName = t.msg('Remove the last piece', { id: 'studio.pieces.erase', desc: 'Button' });
  return html`<div class="piece-buttons ${rules}" data-every-press>
    ${PIECE_TYPES.map(button)} ${iconButton('erase', eraseName, ERASE_ICON, erase)}
  </div>`;
}

/** A screen reader has the letters in their field. */
export function queueStrip({ queue, rules }: DraftTask): TemplateResult {
  const types = [...(queueIn(queue) ?? '')] as PieceType[];
  const shown = types.slice(0, types.length > PIECES_SHOWN ? PIECES_SHOWN - 1 : PIECES_SHOWN);
  const others = types.length - shown.length;
  return html`<div class="queue ${rules}" aria-hidden="true">
    ${shown.map(picture)} ${others ? `+${others}` : ''}
  </div>`;
}

function picture(type: PieceType): TemplateResult {
  return html`<span class="blocks">${blocksAt(type, boxed(shapeOf(type)).shape)}</span>`;
}
