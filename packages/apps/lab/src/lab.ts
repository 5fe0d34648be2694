import { html, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GoalFeat, ModeName, RoundFieldName, RulesName } from '@tetris-elements/engine';
import { roundAttribute } from '@tetris-elements/protocol/round-attributes';
import { attribute, COMMON_CHECKS, ContextProviderElement } from '@tetris-elements/ui/element';
import { emit, type CommonSettings, type Presentation } from '@tetris-elements/ui/page';
import { baseBox } from '@tetris-elements/ui/theme';
import {
  conflictIn,
  examplesReader,
  functionReader,
  isSameTask,
  roundsReader,
  starterReader,
  taskOf,
} from './attributes.js';
import { labStyles } from './lab.styles.js';
import { resultOf, type LabResult } from './result.js';
import { RunController, type Supervisor } from './run-controller.js';
import { runTask, type FinishedRun } from './run-task.js';
import type { Example } from './run/index.js';
import { botStarter, functionStarter } from './starters.js';
import type { Task } from './task.js';
import './workspace.js';
import type { LabWorkspace } from './workspace.js';

/**
 * An editor that runs a pupil's function or bot in a sandbox, and shows what it did. It stores nothing.
 *
 * @tag tetris-lab
 * @attr {string} function - The name of the function to write, in plain JavaScript without `export`. It runs in strict mode, and is loaded once for all examples. Without it, the code is a bot, with `export default`.
 * @attr {string} examples - A JSON array of 1 to 200 calls of the `function`, each as `{"args": [1], "returns": 10}`. Whole numbers must be exact, and fractions must agree in about 12 digits. Rows of 10 cells, boards, shapes such as `[".T.", "TTT"]`, grids of 0 and 1, and the four cells of a piece are drawn.
 * @attr {string} starter - The code to begin with, and to which Reset returns; at most 100,000 characters. Without it, that is an empty function or a simple bot.
 * @attr {number} [rounds=1] - How many rounds a bot must win, each with other pieces, 1 to 20. The seeds of several rounds are `seed` with `-1`, `-2` and so on after it. A bot wins a round without a goal by lasting to its end.
 * @attr {'bib' | 'modern'} [rules='bib'] - The rule set of a bot's round. With `goal-feat="t-spin"` the default is `modern`.
 * @attr {'marathon' | 'sprint' | 'ultra' | 'relaxed' | 'dig' | 'versus'} [mode='marathon'] - What ends a bot's round.
 * @copy tetris-game attr start-level opponent bag line-points fall-times queue start-board
 * @attr {string} seed - Any text; it chooses the pieces. Every run gets the same pieces, also without a seed.
 * @attr {number} goal-lines - The bot wins at this many lines, 1 to 9,999.
 * @attr {'four' | 't-spin' | 'perfect-clear'} goal-feat - The bot wins by this feat, and by `goal-lines` if it has those too.
 * @attr {number} piece-limit - The round ends when this many pieces have locked, 1 to 9,999. A round that has no end of its own stops after 1,000.
 * @fires {CustomEvent<{code: string}>} tetris-code - The pupil has changed the code.
 * @fires {CustomEvent<LabResult>} tetris-run - A run has ended. The detail has the `code`, whether it has `passed`, its first `problem` as `{text, line}` or null, and whether each of the `examples` or `rounds` has passed. For a bot, `round` has the `pieces`, `lines`, `score` and `replay` of the round that is shown first.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - An attribute made no sense.
 * @copy tetris-board csspart base high-contrast
 * @csspart card - The lab's card.
 * @csspart editor - The editor's frame.
 * @csspart code-toolbar - The row of buttons under the editor.
 * @csspart button - Any button. Most also have a name: `run`, `stop`, `reset`, `toggle`, `previous-piece`, `next-piece` or `rerun`.
 * @csspart status - The text in the toolbar, such as that the code is running.
 * @csspart reference - The list of what a bot gets.
 * @csspart run-result - The box around the examples, or around a bot's steps.
 * @csspart examples - The list of a function's examples.
 * @csspart example - One example of a function.
 * @csspart rounds - Which of several rounds a bot has won. It holds a button `round` for each.
 * @csspart steps - A bot's round. It holds `summary`, `goal`, the slider `seek`, `field`, `values`, `placements` and `comparison`. Comma and full stop step through the pieces.
 * @csspart output - What the code has printed.
 * @csspart problem - The message of an error.
 * @cssprop {*} --tetris-code-font - The font family of code. It must be monospaced. By default it is the system's.
 * @cssprop {<length>} --tetris-lab-height - The height of the lab while the editor and the result stand side by side. By default it follows the window, from 420 to 680 px.
 */
export class TetrisLab
  extends ContextProviderElement<CommonSettings>
  implements Record<RoundFieldName, unknown>
{
  static override styles = labStyles;

  @attribute(functionReader) function!: string | null;
  @attribute(examplesReader) examples!: readonly Example[] | null;
  @attribute(starterReader) starter!: string | null;
  @attribute(roundsReader) rounds!: number;
  @roundAttribute rules!: RulesName;
  @roundAttribute mode!: ModeName;
  @roundAttribute startLevel!: number;
  @roundAttribute opponent!: number;
  @roundAttribute bag!: string | null;
  @roundAttribute linePoints!: readonly number[] | null;
  @roundAttribute fallTimes!: readonly number[] | null;
  @roundAttribute seed!: string | null;
  @roundAttribute queue!: string | null;
  @roundAttribute startBoard!: string | null;
  @roundAttribute goalLines!: number | null;
  @roundAttribute goalFeat!: GoalFeat | null;
  @roundAttribute pieceLimit!: number | null;

  /** The current translator `t`, the `theme` and the `scale` in percent. An element that contains the lab may set its own here. */
  @property({ attribute: false }) declare context: Presentation;

  /** @internal */
  @property({ attribute: false }) supervisor?: Supervisor | undefined;

  /** It is null until the page sets code or the pupil writes some. */
  @state() private ownCode: string | null = null;
  /** Counts the page's changes of `code`. Each gets a new editor, so that undo does not bring back another's code. */
  @state() private workspaceKey = 0;
  @state() private task = taskOf({});
  @state() private finished?: FinishedRun | undefined;

  @query('tetris-lab-workspace') private readonly workspace!: LabWorkspace | null;

  private readonly runs = new RunController(this);
  private reportedConflict?: string | undefined;

  constructor() {
    super('tetris', COMMON_CHECKS);
  }

  /** The code in the editor. Null gives the starter. Setting other code ends a run and clears the result, and sends no event. */
  @property({ attribute: false })
  get code(): string {
    return this.ownCode ?? this.starterCode;
  }

  set code(code: string | null | undefined) {
    const text = code == null ? null : String(code);
    const isSame = text === this.ownCode || text === this.code;
    this.ownCode = text;
    if (isSame) return;
    this.workspaceKey++;
    this.clearResult();
  }

  /** Runs the code, in place of a run that is under way. Gives null if it is stopped or replaced. */
  async run(): Promise<LabResult | null> {
    this.updateTask();
    const { task, code } = this;
    const finished = await this.runs.run(
      (signal) => runTask(task, code, signal),
      (value) => (this.finished = value),
    );
    if (!finished) return null;
    const result = resultOf(finished, this.context.t);
    emit(this, 'tetris-run', result);
    return result;
  }

  /** Ends the run that is under way. */
  stop(): void {
    this.runs.stop();
  }

  /** Moves the focus into the editor. */
  override focus(): void {
    this.workspace?.focus();
  }

  protected override refresh(): void {
    const { context, ownContext } = this;
    super.refresh();
    if (context && context !== ownContext) this.context = context;
    this.requestUpdate();
  }

  protected dispatchError(code: string, message: string): void {
    emit(this, 'tetris-error', { code, message });
  }

  protected override willUpdate(): void {
    this.context ??= this.ownContext;
    this.updateTask();
  }

  protected override updated(): void {
    const conflict = conflictIn(this.attributeValues);
    if (conflict && conflict !== this.reportedConflict) this.report('invalid-attribute', conflict);
    this.reportedConflict = conflict;
  }

  protected override render(): TemplateResult {
    const { context, supervisor } = this;
    const workspace = html`<tetris-lab-workspace
      .context=${context}
      .task=${this.task}
      .code=${this.code}
      .starter=${supervisor ? null : this.starterCode}
      .isRunning=${this.runs.isRunning}
      .finished=${this.finished}
      .supervisor=${supervisor}
      @code-change=${this.handleEdit}
      @run-request=${() => this.run()}
      @stop-request=${() => this.stop()}
    ></tetris-lab-workspace>`;
    return baseBox(context, html`<div class="card" part="card">${keyed(this.workspaceKey, workspace)}</div>`);
  }

  private get starterCode(): string {
    const { t } = this.context ?? this.ownContext;
    if (this.starter !== null) return this.starter;
    return this.function ? functionStarter(this.function, this.examples ?? [], t) : botStarter(t);
  }

  /** A result belongs to its task, so another task clears it. */
  private updateTask(): void {
    const { supervisor } = this;
    const task: Task = supervisor
      ? { kind: 'bot', rounds: [supervisor.options] }
      : taskOf(this.attributeValues);
    if (isSameTask(task, this.task)) return;
    this.task = task;
    this.clearResult();
  }

  private clearResult(): void {
    this.runs.stop();
    this.finished = undefined;
  }

  private handleEdit({ detail: code }: CustomEvent<string>): void {
    this.ownCode = code;
    emit(this, 'tetris-code', { code });
  }
}
