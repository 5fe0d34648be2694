import { html, type TemplateResult } from 'lit';
import { PIECE_TYPES, ROUND_FIELDS, shapeOf, type PieceType } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { blocksAt, boundingBoxOf } from '@tetris-elements/tetris-ui/blocks';
import type { EditedPlayTask } from '../lessons/edited-play-task.js';
import type { LessonEditor } from '../lessons/lesson-editor.js';
import { toolButton } from './icons.js';

/** As many as the strip above the field has room for. */
const PIECES_SHOWN = 7;

export function pieceButtons(
  editor: LessonEditor,
  { queue, rules }: EditedPlayTask,
  t: Translator,
): TemplateResult {
  const nameOf = (type: PieceType): string =>
    t.msg(str`Add ${type}`, { id: 'studio.pieces.add', desc: 'The placeholder is a piece’s letter' });
  const button = (type: PieceType): TemplateResult =>
    html`<button
      aria-label=${nameOf(type)}
      @click=${() => editor.edit({ queue: (editor.task as EditedPlayTask).queue + type })}
    >
      ${picture(type)} ${type}
    </button>`;
  const erase = (): void => {
    if (queue) editor.edit({ queue: queue.replace(/.[\s,]*$/u, '') });
  };
  const eraseName = t.msg('Remove the last piece', { id: 'studio.pieces.erase', desc: 'Button' });
  return html`<div class="piece-buttons ${rules}" data-every-press>
    ${PIECE_TYPES.map(button)} ${toolButton('erase', eraseName, true, erase)}
  </div>`;
}

/** A screen reader has the letters in their field. */
export function queueStrip({ queue, rules }: EditedPlayTask): TemplateResult {
  const types = [...(ROUND_FIELDS.queue.read(queue) ?? '')] as PieceType[];
  const shown = types.slice(0, types.length > PIECES_SHOWN ? PIECES_SHOWN - 1 : PIECES_SHOWN);
  const others = types.length - shown.length;
  return html`<div class="queue ${rules}" aria-hidden="true">
    ${shown.map(picture)} ${others ? `+${others}` : ''}
  </div>`;
}

function picture(type: PieceType): TemplateResult {
  return html`<span class="blocks">${blocksAt(type, boundingBoxOf(shapeOf(type)).shape)}</span>`;
}
