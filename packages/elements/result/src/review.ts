import type { ReactiveControllerHost } from 'lit';
import { nextTask } from '@tetris-elements/engine/slices';
import type { Coordinator, Outcome } from '@tetris-elements/protocol';
import { readScoreReplay, readScores, type Score, type ScoreList } from '@tetris-elements/store';
import { ReplayChecker } from '@tetris-elements/tetris-ui/replays';
import { freshEntryOf, lastRoundOf, listFor } from '@tetris-elements/tetris-ui/scores';
import { courseOf, type Course } from './course.js';

/** Looks back at the round that has ended and at the best before it, a slice at a time, so that input never waits. */
export class Review {
  /** Undefined while it is worked out, and null for a round without a replay. */
  round?: Course | null;
  /** Missing also where the best score has no sound replay. */
  best?: Course;
  /** Whether the list had a score before this round. */
  hasBest = false;

  private outcome: Outcome | null = null;
  private readonly checker = new ReplayChecker();

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Call it with every state. Whatever is under way for another round is dropped. */
  follow(game: Coordinator | null, outcome: Outcome | null): void {
    if (outcome === this.outcome) return;
    this.outcome = outcome;
    this.checker.stop();
    this.round = undefined;
    this.best = undefined;
    this.hasBest = false;
    if (game && outcome) void this.lookBack(game, () => outcome === this.outcome);
  }

  private async lookBack(game: Coordinator, isWanted: () => boolean): Promise<void> {
    await nextTask();
    if (!isWanted()) return;
    const list = listFor(game, game.state);
    // A replay has no best to beat, and a page's own task doesn't compare with free play.
    const compares = lastRoundOf(game) && !game.state.task;
    const best = compares ? await bestOf(list, freshEntryOf(game)?.token) : undefined;
    if (!isWanted()) return;
    this.hasBest = best !== undefined;
    this.host.requestUpdate();

    await this.trace(game.replay, (course) => (this.round = course ?? null));
    if (!best?.hasReplay) return;
    const replay = await readScoreReplay(list.database, best.id).catch(() => undefined);
    if (isWanted()) await this.trace(replay, (course) => (this.best = course));
  }

  private trace(replay: unknown, take: (course: Course | undefined) => void): Promise<void> {
    return this.checker.check(replay, (checked) => {
      take(checked.ok ? courseOf(checked.value) : undefined);
      this.host.requestUpdate();
    });
  }
}

/** By its token, this round is left out whether or not it is stored yet. The name entry reports a failing storage. */
async function bestOf(list: ScoreList, ownToken: string | undefined): Promise<Score | undefined> {
  const scores = await readScores(list).catch(() => []);
  return scores.find(({ token }) => !ownToken || token !== ownToken);
}
