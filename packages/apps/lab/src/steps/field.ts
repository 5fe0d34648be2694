import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { heights, type BotPlacement } from '@tetris-elements/bots';
import { HEIGHT, shapeOf, type Cell, type PieceType } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { blocksAt, blocksOf, boundingBoxOf } from '@tetris-elements/tetris-ui/blocks';

interface FieldContent {
  /** The 20 visible rows. */
  readonly board: readonly string[];
  /** The piece that has no placement yet. */
  readonly piece?: { readonly type: PieceType; readonly cells: readonly Cell[] } | undefined;
  /** It is drawn as blocks. */
  readonly placement?: BotPlacement | undefined;
  /** It is drawn as an outline, for comparison. */
  readonly outlined?: BotPlacement | undefined;
  /** Whether the piece is seen to fall into its placement. */
  readonly falls?: boolean;
}

/** A field with a piece on it. `name` begins its description for a screen reader. */
export function field(name: string, content: FieldContent, t: Translator): TemplateResult {
  const { board, piece, placement, outlined, falls } = content;
  const label = t.msg(str`${name}. Heights of the columns: ${heights(board).join(', ')}.`, {
    id: 'lab.steps.field-description',
    desc: 'For screen readers: the name of a field, and ten numbers',
  });
  return html`<div class="field" part="field" role="img" aria-label=${label}>
    <div class="blocks ${placement ? 'behind' : ''}">${blocksOf(board)}</div>
    ${outlined ? html`<div class="blocks outlined">${blocksAt(outlined.type, outlined.cells)}</div>` : nothing}
    ${placement ? placedPiece(board, placement, !!falls) : nothing}
    ${piece && !placement ? html`<div class="blocks">${blocksAt(piece.type, piece.cells)}</div>` : nothing}
  </div>`;
}

function placedPiece(board: readonly string[], placement: BotPlacement, falls: boolean): unknown {
  const { type, cells } = placement;
  const isFull = (row: string, y: number): boolean =>
    row.split('.').length - 1 === cells.filter((cell) => cell[1] === y).length;
  const fullRows = board.map((row, y) =>
    isFull(row, y) ? html`<b class="full-row" .style=${`grid-area:${y + 1}/1/auto/-1`}></b>` : nothing,
  );
  // A piece that is moved under an overhang would be seen to fall through blocks.
  const hasFreeFall = cells.every(([x, y]) => board.slice(0, Math.max(0, y)).every((row) => row[x] === '.'));
  const height = falls && hasFreeFall ? Math.max(0, boundingBoxOf(cells).top) / HEIGHT : 0;
  // A new element starts the animation again.
  return keyed(
    placement,
    html`<div class="blocks placed" .style=${`--_fall:${-100 * height}%`}>${blocksAt(type, cells)}</div>
      <div class="blocks">${fullRows}</div>`,
  );
}

/** Small pictures of pieces under a caption. */
export function pieceRow(caption: string, types: readonly PieceType[]): TemplateResult {
  return html`<div role="img" aria-label="${caption}: ${types.join(', ') || '–'}">
    <p class="caption">${caption}</p>
    <div class="piece-row">
      ${types.map(
        (type) => html`<div class="blocks">${blocksAt(type, boundingBoxOf(shapeOf(type)).shape)}</div>`,
      )}
    </div>
  </div>`;
}
