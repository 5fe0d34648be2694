import { html, nothing } from 'lit';
import { WIDTH } from '@tetris-elements/engine';
import type { Action, Cell, GameLink, GameState } from '@tetris-elements/protocol';
import { isReplay, rowsToFall } from '@tetris-elements/tetris-ui';
import { Stroke, type Point } from './stroke.js';

interface Grip {
  readonly pointerId: number;
  readonly layer: Element;
  readonly stroke: Stroke;
  readonly state: GameState;
}

/** Drag to move, tap to turn, flick to drop. */
export class Gestures {
  private grip: Grip | null = null;

  constructor(private readonly link: GameLink) {}

  /** Takes the pointers on the field. It is there only during play, so at any other time the page scrolls. */
  layer(): unknown {
    if (isReplay(this.link.game)) return nothing;
    const handle = (event: PointerEvent): void => this.handle(event);
    return html`<div
      class="layer gestures"
      @pointerdown=${handle}
      @pointermove=${handle}
      @pointerup=${handle}
      @pointercancel=${handle}
      @contextmenu=${handle}
    ></div>`;
  }

  private handle(event: PointerEvent): void {
    const { grip } = this;
    if (event.type === 'contextmenu') {
      if (event.pointerType !== 'mouse') event.preventDefault();
    } else if (event.type === 'pointerdown') {
      this.begin(event);
    } else if (event.pointerId === grip?.pointerId) {
      if (event.type !== 'pointercancel') this.follow(grip, event);
      if (event.type !== 'pointermove') this.grip = null;
    }
  }

  private begin(event: PointerEvent): void {
    const { pointerId } = event;
    const { state } = this.link;
    const layer = event.currentTarget as Element;
    const secondFinger = !event.isPrimary && this.grip?.layer.isConnected;
    if (event.button !== 0 || secondFinger || !state) return;
    const stroke = new Stroke(pointOf(event), layer.getBoundingClientRect().width / WIDTH);
    this.grip = { pointerId, layer, stroke, state };
    // Only a real pointer can be captured.
    if (event.isTrusted) layer.setPointerCapture(pointerId);
  }

  private follow(grip: Grip, event: PointerEvent): void {
    for (const action of grip.stroke.moveTo(pointOf(event))) this.act(grip, action);
    if (event.type !== 'pointerup') return;
    const { kind } = grip.stroke;
    if (kind === 'flick') this.act(grip, 'hard-drop');
    // With a mouse, a click is how one gives the field its focus.
    if (kind === 'tap' && event.pointerType !== 'mouse') this.act(grip, 'rotate-right');
  }

  private act({ layer, state: before }: Grip, action: Action): void {
    const { link } = this;
    const { state } = link;
    // Each lock changes the board, and a pause takes the layer away.
    const samePiece =
      layer.isConnected && state?.board === before.board && state.holdUsed === before.holdUsed;
    if (!samePiece || !state.piece) return;
    // In relaxed mode, one more step down would lock the piece.
    if (action === 'soft-drop' && rowsToFall(state.board, state.piece.cells) === 0) return;
    // A drag goes on past a wall, and each step there would count as a press.
    if (isBlocked(state.board, state.piece.cells, action)) return;
    link.send({ type: 'press', action, source: 'gesture' });
    link.send({ type: 'release', action, source: 'gesture' });
  }
}

function isBlocked(board: readonly string[], cells: readonly Cell[], action: Action): boolean {
  if (action !== 'left' && action !== 'right') return false;
  const isFree = (x: number, y: number): boolean => (y < 0 ? x >= 0 && x < WIDTH : board[y]![x] === '.');
  return !cells.every(([x, y]) => isFree(x + (action === 'left' ? -1 : 1), y));
}

function pointOf({ clientX, clientY, timeStamp }: PointerEvent): Point {
  return { x: clientX, y: clientY, time: timeStamp };
}
