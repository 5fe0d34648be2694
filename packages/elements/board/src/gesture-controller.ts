import { WIDTH } from '@tetris-elements/engine';
import type { Action, Cell, GameLink, GameState } from '@tetris-elements/protocol';
import { fitsAt } from '@tetris-elements/tetris-ui';
import { Stroke, type Point } from './stroke.js';

const OFFSETS: Partial<Record<Action, Cell>> = { left: [-1, 0], right: [1, 0], 'soft-drop': [0, 1] };

interface Gesture {
  readonly pointerId: number;
  readonly layer: Element;
  readonly stroke: Stroke;
  readonly state: GameState;
}

/** Turns gestures into commands: a drag moves the piece, a tap turns it and a flick drops it. */
export class GestureController {
  private gesture: Gesture | null = null;

  constructor(private readonly link: GameLink) {}

  /** The listener for all pointer events on the layer over the field. */
  readonly handlePointer = (event: PointerEvent): void => {
    const { gesture } = this;
    if (event.type === 'contextmenu') {
      if (event.pointerType !== 'mouse') event.preventDefault();
    } else if (event.type === 'pointerdown') {
      this.begin(event);
    } else if (event.pointerId === gesture?.pointerId) {
      if (event.type !== 'pointercancel') this.move(gesture, event);
      if (event.type !== 'pointermove') this.gesture = null;
    }
  };

  private begin(event: PointerEvent): void {
    const { pointerId } = event;
    const { state } = this.link;
    const layer = event.currentTarget as Element;
    const secondFinger = !event.isPrimary && this.gesture?.layer.isConnected;
    if (event.button !== 0 || secondFinger || !state) return;
    const stroke = new Stroke(pointOf(event), layer.getBoundingClientRect().width / WIDTH);
    this.gesture = { pointerId, layer, stroke, state };
    // Only a real pointer can be captured.
    if (event.isTrusted) layer.setPointerCapture(pointerId);
  }

  private move(gesture: Gesture, event: PointerEvent): void {
    for (const action of gesture.stroke.moveTo(pointOf(event))) this.press(gesture, action);
    if (event.type !== 'pointerup') return;
    const { kind } = gesture.stroke;
    if (kind === 'flick') this.press(gesture, 'hard-drop');
    // With a mouse, a click is how one gives the field its focus.
    if (kind === 'tap' && event.pointerType !== 'mouse') this.press(gesture, 'rotate-right');
  }

  private press({ layer, state: before }: Gesture, action: Action): void {
    const { link } = this;
    const { state } = link;
    // Each lock changes the board, and a pause removes the layer.
    const samePiece =
      layer.isConnected && state?.board === before.board && state.holdUsed === before.holdUsed;
    if (!samePiece || !state.piece) return;
    // A drag goes on past a wall or the floor. Each step there would count as a press, or lock the piece in relaxed mode.
    const offset = OFFSETS[action];
    if (offset && !fitsAt(state.board, state.piece.cells, offset)) return;
    link.send({ type: 'press', action, source: 'gesture' });
    link.send({ type: 'release', action, source: 'gesture' });
  }
}

function pointOf({ clientX, clientY, timeStamp }: PointerEvent): Point {
  return { x: clientX, y: clientY, time: timeStamp };
}
