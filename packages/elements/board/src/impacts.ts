import { windowOf } from '@tetris-elements/ui/page';
import type { GameState, Lock, PieceState } from '@tetris-elements/protocol';
import { isClassic } from '@tetris-elements/tetris-ui';

/** A lock, with what the board knows of the moment before it. */
export interface Impact {
  readonly lock: Lock;
  /** The classic game has a flash and nothing more. */
  readonly plain: boolean;
  /** How many rows the piece dropped at once. */
  readonly fall: number;
  /** The level, if this lock has raised it. */
  readonly newLevel: number | null;
}

/** Keeps the latest impact of a round. A lock is reported after the state that follows from it. */
export class Impacts {
  latest: Impact | null = null;

  private state: GameState | null = null;
  private beforeLock: GameState | null = null;

  constructor(private readonly onChange: () => void) {}

  follow(state: GameState | null): void {
    const before = this.state;
    this.state = state;
    const locks = state && before ? state.pieces - before.pieces : 0;
    if (locks > 0) this.beforeLock = before;
    // An undo, a restart or a step back in a replay takes the lock away, and its effect with it.
    if (locks < 0 || state?.status !== 'playing') this.show(null);
  }

  add(lock: Lock): void {
    const { state, beforeLock: before } = this;
    if (state?.status !== 'playing') return;
    const plain = isClassic(state);
    this.show({
      lock: lifted(lock),
      plain,
      fall: plain || !before?.piece ? 0 : fallOf(before.piece, lock),
      newLevel: before && state.level > before.level ? state.level : null,
    });
  }

  private show(impact: Impact | null): void {
    if (impact === this.latest) return;
    this.latest = impact;
    this.onChange();
  }
}

/** Garbage that rose after a lock has taken the piece up with it. */
function lifted(lock: Lock): Lock {
  const { piece, risen } = lock;
  return risen ? { ...lock, piece: { ...piece, cells: piece.cells.map(([x, y]) => [x, y - risen]) } } : lock;
}

/** Lets the field give way under a dropped piece, and further under cleared rows. Rising garbage jolts it upward. */
export function thud(frame: Element, { lock, plain, fall }: Impact): void {
  const weight = lock.risen ? -1 - lock.risen / 2 : (fall ? 1 : 0) + lock.lines / 2;
  if (plain || !weight || windowOf(frame).matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  frame.animate([{ translate: `0 ${weight * 0.5}%`, offset: 0.2 }], {
    duration: 140 + Math.abs(weight) * 50,
    easing: 'ease-out',
  });
}

/** 0 unless the piece has locked straight below where it was last seen. */
function fallOf(seen: Pick<PieceState, 'cells'>, { piece }: Lock): number {
  const top = ({ cells }: typeof seen): number => Math.min(...cells.map(([, y]) => y));
  const rows = top(piece) - top(seen);
  const isStraight = seen.cells.every(([x, y]) => piece.cells.some(([u, v]) => u === x && v === y + rows));
  return isStraight && rows > 0 ? rows : 0;
}
