import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { EMPTY_ROW, HEIGHT, isRow, trimmed, WIDTH, type Cell } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { define } from '@tetris-elements/ui/page';
import { StudioElement } from '../studio-element.js';
import { drawingBoardStyles } from './drawing-board.styles.js';

/** A drawn position. All changes of one stroke have the same `gesture`. */
export interface Drawing {
  readonly rows: readonly string[];
  readonly gesture: object;
}

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/**
 * A field to draw on, by mouse, finger or keyboard. Here a cell's `y` counts up from the floor.
 *
 * @internal
 * @fires {CustomEvent<Drawing>} draw
 */
export class DrawingBoard extends StudioElement {
  static override styles = [blockStyles, drawingBoardStyles];

  @property({ attribute: false }) rows: readonly string[] = [];
  @property({ type: Number }) height = HEIGHT;
  @property() rules = 'bib';

  /** The only cell that the Tab key reaches. The arrow keys move it. */
  @state() private cursor: Cell = [0, 0];

  /** A stroke fills if it began on an empty cell, and erases if it began on a filled one. */
  private stroke?: { readonly pointerId: number; readonly fills: boolean; at: Cell };

  protected override render(): TemplateResult {
    const { t, theme } = this.context;
    const levels = Array.from({ length: this.height }, (_, index) => this.height - 1 - index);
    return html`<div data-theme=${theme}>
      <div
        class="blocks ${this.rules}"
        role="grid"
        aria-multiselectable="true"
        aria-label=${t.msg('Start position', { id: 'studio.board', desc: 'The field to draw on' })}
        data-every-press
        @pointerdown=${this.beginStroke}
        @pointermove=${this.continueStroke}
        @lostpointercapture=${() => (this.stroke = undefined)}
        @keydown=${this.moveCursor}
      >
        ${levels.map((y) => this.row(y))}
      </div>
    </div>`;
  }

  private row(y: number): TemplateResult {
    const letters = this.rowAt(y);
    const [cursorX, cursorY] = this.cursor;
    const nameAt = (x: number): string =>
      this.t.msg(str`Row ${y + 1}, column ${x + 1}`, {
        id: 'studio.board.cell',
        desc: 'Rows count from the floor',
      });
    const cell = (letter: string, x: number): TemplateResult =>
      html`<button
        role="gridcell"
        id="at-${x}-${y}"
        tabindex=${x === cursorX && y === Math.min(cursorY, this.height - 1) ? 0 : -1}
        aria-selected=${letter !== '.'}
        aria-label=${nameAt(x)}
        @focus=${() => (this.cursor = [x, y])}
        @click=${(event: MouseEvent) => this.press(event, [x, y])}
      >
        <i class=${letter} ?hidden=${letter === '.'}></i>
      </button>`;
    return html`<div role="row" class=${isRow(letters) ? '' : 'full'}>${[...letters].map(cell)}</div>`;
  }

  private rowAt(y: number): string {
    return this.rows[this.rows.length - 1 - y] ?? EMPTY_ROW;
  }

  private isEmpty([x, y]: Cell): boolean {
    return this.rowAt(y)[x] === '.';
  }

  private cellUnder({ clientX, clientY, currentTarget }: PointerEvent): Cell {
    const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
    return [
      Math.floor(((clientX - left) / width) * WIDTH),
      Math.floor(((bottom - clientY) / height) * this.height),
    ];
  }

  private beginStroke(event: PointerEvent): void {
    const { button, pointerId, currentTarget } = event;
    if (button !== 0 || this.stroke) return;
    (currentTarget as Element).setPointerCapture(pointerId);
    const at = this.cellUnder(event);
    this.stroke = { pointerId, fills: this.isEmpty(at), at };
    this.paint([at], this.stroke.fills, this.stroke);
  }

  private continueStroke(event: PointerEvent): void {
    const { stroke } = this;
    if (stroke?.pointerId !== event.pointerId) return;
    const from = stroke.at;
    stroke.at = this.cellUnder(event);
    this.paint(cellsBetween(from, stroke.at), stroke.fills, stroke);
  }

  /** A click without a count comes from Space, Enter or a screen reader. */
  private press({ detail }: MouseEvent, cell: Cell): void {
    if (!detail) this.paint([cell], this.isEmpty(cell), {});
  }

  private moveCursor(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const [x, y] = this.cursor;
    this.shadowRoot!.getElementById(`at-${x + step[0]}-${y + step[1]}`)?.focus();
  }

  private paint(cells: readonly Cell[], fills: boolean, gesture: object): void {
    const changing = cells.filter(
      ([x, y]) => x >= 0 && x < WIDTH && y >= 0 && y < this.height && this.isEmpty([x, y]) === fills,
    );
    if (!changing.length) return;
    const field = Array.from({ length: HEIGHT }, (_, y) => [...this.rowAt(y)]);
    for (const [x, y] of changing) field[y]![x] = fills ? 'X' : '.';
    this.rows = trimmed(field.map((row) => row.join('')).reverse());
    this.emit('draw', { rows: this.rows, gesture } satisfies Drawing);
  }
}

/** A quick pointer skips cells, so the cells between two of its positions are drawn too. */
function cellsBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  return Array.from({ length: steps }, (_, index): Cell => {
    const share = (index + 1) / steps;
    return [Math.round(fromX + (toX - fromX) * share), Math.round(fromY + (toY - fromY) * share)];
  });
}

define('tetris-studio-board', DrawingBoard);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-board': DrawingBoard;
  }
}
