// A field on a canvas. The board has an element for each block, which is too much for a hundred fields.
import { html, noChange, type ElementPart, type TemplateResult } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import { cellsOf, dropped, HEIGHT, PIECE_TYPES, WIDTH, type Round } from '@tetris-elements/engine';

class Painter extends Directive {
  private round: Round | null | undefined;
  private cell = 0;
  private colors?: Record<string, string>;

  render(_round: Round | null, _cell: number): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [round, cell]: [Round | null, number]): unknown {
    const isSame = round?.stack === this.round?.stack && round?.piece === this.round?.piece;
    if (round?.setup.rules !== this.round?.setup.rules) delete this.colors;
    // The colours can be read only once the canvas is in the page.
    if (!isSame || cell !== this.cell) queueMicrotask(() => this.paint(element as HTMLCanvasElement));
    this.round = round;
    this.cell = cell;
    return noChange;
  }

  private paint(canvas: HTMLCanvasElement): void {
    const { round, cell } = this;
    if (canvas.width !== WIDTH * cell || canvas.height !== HEIGHT * cell)
      Object.assign(canvas, { width: WIDTH * cell, height: HEIGHT * cell });
    const context = canvas.getContext('2d')!;
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (!round) return;
    const colors = (this.colors ??= colorsOf(canvas));
    const size = cell - (cell < 5 ? 0 : Math.ceil(cell / 16));
    const block = (type: string, x: number, y: number): void => {
      context.fillStyle = colors[type]!;
      context.fillRect(x * cell, y * cell, size, size);
      if (cell < 20) return;
      context.fillStyle = '#fff5';
      context.fillRect((x + 0.15) * cell, (y + 0.12) * cell, size - 0.3 * cell, 0.1 * cell);
    };
    const { stack, piece } = round;
    for (const [index, row] of stack.entries())
      for (let x = 0; x < WIDTH; x++) if (row[x] !== '.') block(row[x]!, x, HEIGHT - stack.length + index);
    if (!piece) return;
    for (const [x, y] of cellsOf(piece)) block(piece.type, x, y);
    context.globalAlpha = 0.25;
    for (const [x, y] of cellsOf(dropped(stack, piece))) block(piece.type, x, y);
    context.globalAlpha = 1;
  }
}

function colorsOf(canvas: HTMLCanvasElement): Record<string, string> {
  const style = getComputedStyle(canvas);
  const colorOf = (type: string): string => style.getPropertyValue(`--_color-${type.toLowerCase()}`);
  return Object.fromEntries([...PIECE_TYPES, 'X'].map((type) => [type, colorOf(type)]));
}

const painted = directive(Painter);

/** `cell` is about the size at which a block is shown, in CSS pixels. */
export function field(round: Round | null, cell: number): TemplateResult {
  const pixels = Math.max(2, Math.round(cell * devicePixelRatio));
  return html`<canvas
    class=${round?.setup.rules ?? ''}
    aria-hidden="true"
    ${painted(round, pixels)}
  ></canvas>`;
}
