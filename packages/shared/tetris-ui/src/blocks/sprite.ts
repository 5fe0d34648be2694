import { render } from 'lit';
import type { PieceState } from '@tetris-elements/protocol';
import { blocksAt, boundingBoxOf } from './blocks.js';

/** A moving piece. A move changes one transform, which needs neither a template nor a layout. */
export class Sprite {
  readonly element = document.createElement('div');

  private shown: PieceState | null = null;
  private drawnShape = '';

  /** @param name Its class and its CSS part. */
  constructor(name = '') {
    this.element.className = `blocks sprite ${name}`;
    if (name) this.element.setAttribute('part', name);
  }

  show(piece: PieceState | null): void {
    if (piece === this.shown) return;
    this.shown = piece;
    if (!piece) return this.draw('', []);
    const { left, top, shape } = boundingBoxOf(piece.cells);
    this.draw(piece.type, shape);
    // The sprite is four cells wide and high.
    this.element.style.transform = `translate(${left * 25}%,${top * 25}%)`;
  }

  private draw(type: string, shape: PieceState['cells']): void {
    const key = type + shape.join();
    if (key === this.drawnShape) return;
    this.drawnShape = key;
    render(blocksAt(type, shape), this.element);
  }
}
