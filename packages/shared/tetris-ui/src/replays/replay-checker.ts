import { checkReplay, type CheckedReplay, type Result } from '@tetris-elements/formats';
import { nextTask } from '@tetris-elements/engine/slices';

/** Checks one replay at a time, without blocking the page. A short one is answered at once. */
export class ReplayChecker {
  private running?: Generator<void, Result<CheckedReplay>>;

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** `answer` is not called if another check or `stop` comes first. */
  async check(value: unknown, answer: (result: Result<CheckedReplay>) => void): Promise<void> {
    const check = (this.running = checkReplay(value));
    while (check === this.running) {
      const step = check.next();
      if (step.done) {
        this.stop();
        return answer(step.value);
      }
      await nextTask();
    }
  }

  stop(): void {
    this.running = undefined;
  }
}
