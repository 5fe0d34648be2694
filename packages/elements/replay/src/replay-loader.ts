import { readJsonFile, type FileProblem } from '@tetris-elements/store/files';
import { FILE_LIMIT, type CheckedReplay, type Problem, type Replay } from '@tetris-elements/formats';
import { ReplayChecker } from '@tetris-elements/tetris-ui/replays';
import type { ReplayPlayer } from './replay-player.js';

interface Host {
  replay: Replay | null;
  readonly autoplay: boolean;
  /** Runs `work`, and publishes what it has changed. */
  batch(work: () => void): void;
  report(code: string, message: string): void;
}

/** Checks the replay in the host's property or in a file, and loads it into the player if it is valid. */
export class ReplayLoader {
  /** Why the last replay was refused. */
  problem: Problem | FileProblem | null = null;

  private readonly checker = new ReplayChecker();
  /** The last value of the property that was read, valid or not. */
  private lastValue: unknown = null;

  constructor(
    private readonly host: Host,
    private readonly player: ReplayPlayer,
  ) {}

  /** A long replay is checked over several tasks. */
  get isChecking(): boolean {
    return this.checker.isBusy;
  }

  get propertyHasChanged(): boolean {
    return !Object.is(this.host.replay, this.lastValue);
  }

  loadProperty(): void {
    this.lastValue = this.host.replay;
    this.problem = null;
    this.checker.stop();
    let isLoaded = false;
    if (this.lastValue != null) this.check(this.lastValue, () => (isLoaded = true));
    // A short and valid replay has replaced the old one by now.
    if (!isLoaded) this.player.load(null);
  }

  /** After a bad file, the replay that is shown stays. */
  async loadFile(file: File): Promise<void> {
    const json = await readJsonFile(file, FILE_LIMIT);
    this.host.batch(() => {
      if (json.ok) this.check(json.value, ({ replay }) => (this.host.replay = this.lastValue = replay));
      else this.refuse(json);
    });
  }

  private check(value: unknown, onValid: (checked: CheckedReplay) => void): void {
    void this.checker.check(value, (result) =>
      this.host.batch(() => {
        if (!result.ok) return this.refuse(result);
        onValid(result.value);
        this.problem = null;
        this.player.load(result.value);
        if (this.host.autoplay) this.player.play();
      }),
    );
  }

  private refuse({ problem, detail = '' }: { problem: Problem | FileProblem; detail?: string }): void {
    this.problem = problem;
    this.host.report('invalid-replay', `The replay cannot be shown (${problem}). ${detail}`.trim());
  }
}
