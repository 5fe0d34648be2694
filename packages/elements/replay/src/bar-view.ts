import type { Move } from '@tetris-elements/engine';
import type { Replay } from '@tetris-elements/formats';
import type { Status } from '@tetris-elements/protocol';
import type { ReplayCommand } from './commands.js';

/** What the bar shows of a replay, and what its controls can do. */
export interface BarView {
  readonly replay: Replay | null;
  readonly moves: readonly Move[];
  /** Whether a long replay is being checked. */
  readonly checking: boolean;
  readonly status: Status;
  readonly speed: number;
  readonly elapsed: number;
  /** How many pieces have locked by now. */
  readonly locked: number;
  /** Whether the speed and the files stand in for the steps, where there is room for only one row. */
  readonly showsMore: boolean;
  /** Missing where no game would take the round. */
  readonly playFromHere?: () => void;
  send(command: ReplayCommand): void;
  open(file: File): void;
  toggleMore(): void;
}
