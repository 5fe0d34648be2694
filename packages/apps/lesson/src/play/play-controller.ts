import { isBetterResult, isPuzzle, setupOfTask, solvesTask, type PlayTask } from '@tetris-elements/formats';
import '@tetris-elements/game';
import {
  isRunning,
  type Command,
  type Coordinator,
  type GameState,
  type KeyboardMode,
  type RoundResult,
} from '@tetris-elements/protocol';
import { goalText, summaryTexts } from '@tetris-elements/tetris-ui/names';
import { minScoreText } from '../messages.js';
import type { Progress } from '../progress/progress.js';
import { playTaskOf } from './play-task.js';

/** What the round that has just ended means for the lesson. */
export interface TryResult {
  /** False for a loaded round that is not the task's, and for a tournament's round with help. */
  readonly counts: boolean;
  readonly solves: boolean;
  /** Whether it has beaten an earlier result. */
  readonly improves: boolean;
  /** Whether it has solved the last unsolved task. */
  readonly completes: boolean;
}

const NOT_COUNTED: TryResult = { counts: false, solves: false, improves: false, completes: false };

/** Owns the lesson's game. It gives the game the current task's round, and records each try in the pupil's progress. */
export class PlayController {
  /** It is made by its tag, which another copy of our code may have defined. */
  readonly game = document.createElement('tetris-game');
  tryResult = NOT_COUNTED;
  private isTryCounted = false;

  constructor(
    private readonly host: Coordinator & { readonly keyboard: KeyboardMode },
    private readonly lesson: { readonly progress: Progress },
  ) {
    this.game.hidden = true;
    this.game.container = host;
    // This is called before any listener of the page can go to another task.
    this.game.attach(host, { onResult: (result) => this.handleResult(result) });
  }

  /** Says what solves the current task. */
  get goalText(): string {
    const { state, context } = this.host;
    const goal = goalText(state, context.t) || summaryTexts(context.t)[state.mode];
    const minScore = this.task?.minScore;
    return minScore ? `${minScoreText(minScore, context.t)} ${goal}` : goal;
  }

  /** Passes the host's attributes and the current task to the game. A round that is running goes on. */
  sync(): void {
    const { game, host, task } = this;
    const keyboard = this.isGameOff ? 'off' : host.keyboard;
    if (game.storage !== host.context.storage) game.storage = host.context.storage;
    if (game.keyboard !== keyboard) game.keyboard = keyboard;
    game.pageRound = {
      setup: task ? setupOfTask(task) : { ranked: false },
      allowsHelp: !!task && isPuzzle(task),
    };
  }

  /** Passes a command to the game, unless it would begin a round that the lesson cannot show. */
  send(command: Command): void {
    const type = command?.type;
    if (type === 'start' ? !this.task : this.isGameOff && (type === 'restart' || type === 'load')) return;
    this.game.send(command);
  }

  /** Counts tries and hints. */
  handleState(state: GameState, before: GameState): void {
    const { progress } = this.lesson;
    if (state.status === 'ready') this.isTryCounted = false;
    // A page's listener may have paused the round as it began.
    if (!isRunning(state) || !this.task) return;
    if (state.roundNumber !== before.roundNumber) {
      // Whether a loaded round is the task's is known only at its end.
      this.isTryCounted = !before.loaded;
      if (this.isTryCounted) progress.count('attempts');
    }
    if (this.isTryCounted && state.outlook && !before.outlook) progress.count('hints');
  }

  private get task(): PlayTask | undefined {
    return playTaskOf(this.lesson.progress);
  }

  /** While the current task is not one that is played, or the pupil has yet to sign in, the game takes no keys and begins no round. */
  private get isGameOff(): boolean {
    const { progress } = this.lesson;
    return progress.isLocked || (!!progress.task && !this.task);
  }

  private handleResult(result: RoundResult): void {
    const { progress } = this.lesson;
    const { task } = this;
    const { record } = progress;
    this.tryResult = NOT_COUNTED;
    if (!task || !result.matchesPage || (result.assisted && !isPuzzle(task))) return;
    if (!this.isTryCounted) progress.count('attempts');
    this.isTryCounted = true;
    progress.recordResult(result, this.game.replay);
    const solves = solvesTask(task, result);
    this.tryResult = {
      counts: true,
      solves,
      improves: !!record.replay && isBetterResult(task, result, record.replay.result),
      completes: solves && !record.solved && progress.solved === progress.tasks.length,
    };
  }
}
