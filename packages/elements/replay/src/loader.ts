import type { ReactiveControllerHost } from 'lit';
import { readJsonFile, type FileProblem } from '@tetris-elements/store/files';
import { FILE_LIMIT, type CheckedReplay, type Problem, type Replay } from '@tetris-elements/formats';
import { ReplayChecker } from '@tetris-elements/tetris-ui/replays';

interface LoaderHooks {
  /** Does work that comes in a task of its own, and tells the page what it changed. */
  change(work: () => void): void;
  /** Null takes away the replay that is on show. */
  show(checked: CheckedReplay | null): void;
  /** Tells the page's author why a replay was refused. */
  report(message: string): void;
}

/** Takes a replay from the host's property or from a file, checks it, and has it shown or says why not. */
export class Loader {
  /** Why the last replay was refused. */
  problem: Problem | FileProblem | null = null;

  private readonly checker = new ReplayChecker();
  /** The last value of the property that was looked at, sound or not. */
  private taken: unknown = null;

  constructor(
    private readonly host: ReactiveControllerHost & { replay: Replay | null },
    private readonly hooks: LoaderHooks,
  ) {}

  /** A long replay is checked over several tasks. */
  get isChecking(): boolean {
    return this.checker.isBusy;
  }

  get propertyHasChanged(): boolean {
    return !Object.is(this.host.replay, this.taken);
  }

  takeProperty(): void {
    this.taken = this.host.replay;
    this.problem = null;
    this.checker.stop();
    let isShown = false;
    if (this.taken != null) this.check(this.taken, () => (isShown = true));
    // A short and sound replay has taken the old one's place by now.
    if (!isShown) this.hooks.show(null);
  }

  /** A bad file leaves the replay that is on show. */
  async open(file: File): Promise<void> {
    const json = await readJsonFile(file, FILE_LIMIT);
    if (!json.ok) return this.refuse(json);
    this.hooks.change(() => this.check(json.value, (replay) => this.setProperty(replay)));
  }

  private setProperty(replay: Replay): void {
    this.taken = replay;
    this.host.replay = replay;
  }

  private check(value: unknown, onAccepted: (replay: Replay) => void): void {
    void this.checker.check(value, (result) =>
      this.hooks.change(() => {
        if (!result.ok) return this.refuse(result);
        onAccepted(result.value.replay);
        this.problem = null;
        this.hooks.show(result.value);
        this.host.requestUpdate();
      }),
    );
  }

  private refuse({ problem, detail = '' }: { problem: Problem | FileProblem; detail?: string }): void {
    this.problem = problem;
    this.host.requestUpdate();
    this.hooks.report(`The replay cannot be shown (${problem}). ${detail}`.trim());
  }
}
