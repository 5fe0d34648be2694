import type { Move } from '@tetris-elements/engine';
import type { FileProblem } from '@tetris-elements/files';
import type { Problem, Replay } from '@tetris-elements/formats';
import type { Status } from '@tetris-elements/protocol';
import type { ReplayCommand } from './commands.js';

/** What the bar shows of a replay, and what its controls can do. */
export interface View {
  readonly replay: Replay | null;
  readonly moves: readonly Move[];
  readonly problem: Problem | FileProblem | null;
  /** Whether a long replay is being checked. */
  readonly checking: boolean;
  readonly status: Status;
  readonly speed: number;
  readonly elapsed: number;
  /** How many pieces have locked by now. */
  readonly locked: number;
  /** Whether the replay stands alone, and so needs a surface of its own. */
  readonly framed: boolean;
  /** Whether the speed and the files stand in for the steps, where there is room for only one row. */
  readonly showsMore: boolean;
  /** Missing where no game would take the round. */
  readonly playFromHere?: () => void;
  send(command: ReplayCommand): void;
  open(file: File): void;
  toggleMore(): void;
}
