import type { Move } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import type { Status } from '@tetris-elements/protocol';
import { emit } from '@tetris-elements/ui/page';
import type { ReplayCommand } from './commands.js';

/** What the bar shows of a replay. */
export interface BarView {
  readonly replay: Replay | null;
  readonly moves: readonly Move[];
  /** Whether a long replay is being checked. */
  readonly checking: boolean;
  readonly status: Status;
  readonly speed: number;
  /** The whole seconds that have been played. */
  readonly seconds: number;
  /** How many pieces have locked by now. */
  readonly locked: number;
}

/** Sends a command from an element of the bar to the replay around it. */
export function sendCommand(element: Element, command: ReplayCommand): void {
  emit(element, 'tetris-command', command);
}
