import { windowOf } from '@tetris-elements/ui/page';
import type { GameState, Lock, PieceState } from '@tetris-elements/protocol';
import { isClassic } from '@tetris-elements/tetris-ui';

/** What the board needs to animate a lock. */
export interface LockEffect {
  readonly lock: Lock;
  /** The classic game has a flash and nothing more. */
  readonly isPlain: boolean;
  /** How many rows the piece dropped at once. */
  readonly fall: number;
  /** The level, if this lock has raised it. */
  readonly newLevel: number | null;
}

/** Works out the effect of each lock. The game reports a lock after the new state, so the state before it is remembered. */
export class LockEffectController {
  private state: GameState | null = null;
  private beforeLock: GameState | null = null;

  constructor(private readonly show: (effect: LockEffect | null) => void) {}

  handleState(state: GameState | null): void {
    const before = this.state;
    this.state = state;
    const locks = state && before ? state.pieces - before.pieces : 0;
    if (locks > 0) this.beforeLock = before;
    // An undo, a restart or a step back in a replay takes the lock back, so its effect ends.
    if (locks < 0 || state?.status !== 'playing') this.show(null);
  }

  handleLock(lock: Lock): void {
    const { state, beforeLock: before } = this;
    if (state?.status !== 'playing') return;
    const isPlain = isClassic(state);
    this.show({
      lock: raisedByGarbage(lock),
      isPlain,
      fall: isPlain || !before?.piece ? 0 : fallOf(before.piece, lock),
      newLevel: before && state.level > before.level ? state.level : null,
    });
  }
}

/** Garbage that rose after a lock has moved the piece up. */
function raisedByGarbage(lock: Lock): Lock {
  const { piece, risen } = lock;
  return risen ? { ...lock, piece: { ...piece, cells: piece.cells.map(([x, y]) => [x, y - risen]) } } : lock;
}

/** Moves the field down briefly for a dropped piece, further for cleared rows, and up for rising garbage. */
export function shake(frame: Element, { lock, isPlain, fall }: LockEffect): void {
  const weight = lock.risen ? -1 - lock.risen / 2 : (fall ? 1 : 0) + lock.lines / 2;
  if (isPlain || !weight || windowOf(frame).matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  frame.animate([{ translate: `0 ${weight * 0.5}%`, offset: 0.2 }], {
    duration: 140 + Math.abs(weight) * 50,
    easing: 'ease-out',
  });
}

/** How many rows the piece has dropped. It is 0 unless the piece locked straight below its last position. */
function fallOf(before: Pick<PieceState, 'cells'>, { piece }: Lock): number {
  const top = ({ cells }: typeof before): number => Math.min(...cells.map(([, y]) => y));
  const rows = top(piece) - top(before);
  const isStraight = before.cells.every(([x, y]) => piece.cells.some(([u, v]) => u === x && v === y + rows));
  return isStraight && rows > 0 ? rows : 0;
}
