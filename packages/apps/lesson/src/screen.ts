import type { LitElement } from 'lit';
import { isPuzzle } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { isRunning, playerStart, type Coordinator, type GameState } from '@tetris-elements/protocol';
import { FullScreen } from '@tetris-elements/tetris-ui/card';
import { ResultFrame } from '@tetris-elements/ui/result';
import type { Classroom } from './classroom.js';
import type { LessonCommand } from './lesson.js';
import type { Progress } from './progress/progress.js';
import { solutionOf, type Solution } from './solution.js';
import type { Verdict } from './tries.js';

/** After this many tries a puzzle's solution can be watched. */
const TRIES_BEFORE_SOLUTION = 3;

export type DialogName = 'tasks' | 'settings' | 'solution' | 'hand-in' | 'afresh' | 'leave';

/** What the lesson shows beyond the game's state, and what its views get to work with. */
export class Screen {
  dialog: DialogName | null = null;
  /** Null while it is searched for. */
  solution: Solution | null = null;
  /** The task that the pupil wants to leave a running tournament for. */
  leavingFor = 0;
  /** What the last press of "Hand in" has come to. */
  handedIn: { readonly fileName: string } | 'nameless' | null = null;
  /** Set until the next render, after which Start takes the focus, also if the task has stayed the same. */
  hasChosenTask = false;
  readonly resultFrame: ResultFrame;
  readonly fullScreen: FullScreen;

  private resumeOnClose = false;
  private search?: AbortController;

  constructor(
    readonly game: Coordinator & LitElement & { send(command: LessonCommand): void },
    readonly room: Classroom,
    readonly startAfresh: () => void,
  ) {
    this.resultFrame = new ResultFrame(game);
    this.fullScreen = new FullScreen(game);
    game.addController({ hostDisconnected: () => this.dropDialog() });
  }

  get state(): GameState {
    return this.game.state;
  }

  get t(): Translator {
    return this.game.context.t;
  }

  get progress(): Progress {
    return this.room.progress;
  }

  get verdict(): Verdict {
    return this.room.tries.verdict;
  }

  get isPuzzle(): boolean {
    return !!this.progress.task && isPuzzle(this.progress.task);
  }

  get offersSolution(): boolean {
    return this.isPuzzle && this.progress.record.attempts >= TRIES_BEFORE_SOLUTION;
  }

  readonly send = (command: LessonCommand): void => this.game.send(command);

  readonly start = (): void => {
    this.send({ type: 'open' });
    this.send(playerStart(this.state));
  };

  readonly goOn = (): void => this.choose(this.progress.next!);

  /** Goes to a task. A puzzle is soon played again, but a tournament's round is not given up without a question. */
  choose(index: number): void {
    const runs = isRunning(this.state);
    if (runs && index === this.progress.current) return this.close();
    this.leavingFor = index;
    if (runs && !this.isPuzzle) return this.open('leave');
    this.dropDialog();
    this.send({ type: 'task', index });
    this.hasChosenTask = true;
  }

  /** Opens a dialog, and pauses the round for it. */
  readonly open = (dialog: DialogName): void => {
    const resumes = this.resumeOnClose || this.state.status === 'playing';
    this.send({ type: 'pause' });
    this.dropDialog();
    this.resumeOnClose = resumes;
    this.dialog = dialog;
    if (dialog === 'solution') void this.findSolution();
  };

  /** Closes the dialog, and resumes the round if opening it paused one. */
  readonly close = (): void => {
    const resumes = this.resumeOnClose;
    this.dropDialog();
    if (resumes) this.send({ type: 'resume' });
  };

  dropDialog(): void {
    this.search?.abort();
    this.dialog = this.solution = this.handedIn = null;
    this.resumeOnClose = false;
    this.game.requestUpdate();
  }

  private async findSolution(): Promise<void> {
    this.search = new AbortController();
    const { signal } = this.search;
    const solution = await solutionOf(this.progress.task!, signal).catch(() => 'unknown' as const);
    if (signal.aborted) return;
    this.solution = solution;
    if (typeof solution === 'object') this.progress.recordSolutionSeen();
    this.game.requestUpdate();
  }
}
