import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GoalFeat, ModeName, Round, RulesName } from '@tetris-elements/engine';
import { roundAttribute } from '@tetris-elements/protocol/round-attributes';
import { attribute, COMMON_CHECKS, ContextProviderElement } from '@tetris-elements/ui/element';
import { emit, type CommonSettings, type Presentation } from '@tetris-elements/ui/page';
import { baseBox } from '@tetris-elements/ui/theme';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { conflictIn, examplesReader, functionReader, starterReader } from './attributes.js';
import { botReference } from './bot-reference.js';
import './editor/index.js';
import type { LabEditor } from './editor/index.js';
import './examples/index.js';
import { labStyles } from './lab.styles.js';
import { announcementOf, resultOf, type LabResult } from './result.js';
import { RunController, type Supervisor } from './run-controller.js';
import { problemText, type Example, type Move } from './run/index.js';
import { botStarter, functionStarter } from './starters.js';
import './steps/index.js';
import { taskOf } from './task.js';
import { toolbar } from './toolbar.js';

/**
 * An editor that runs a pupil's function or bot in a sandbox, and shows what it did. It stores nothing.
 *
 * @tag tetris-lab
 * @attr {string} function - The name of the function to write. Without it, the code is a bot.
 * @attr {string} examples - A JSON array of 1 to 200 calls of that function, each as `{"args": [1], "returns": 10}`.
 * @attr {string} starter - The code to begin with, and to which Reset returns; at most 100,000 characters.
 * @attr {'bib' | 'modern'} rules - The rule set of a bot's round.
 * @attr {'marathon' | 'sprint' | 'ultra' | 'relaxed' | 'dig' | 'versus'} mode - What ends the round.
 * @attr {number} start-level - The speed to begin with, 1 to 20.
 * @attr {number} opponent - The level of the built-in bot in `versus`, 1 to 10.
 * @attr {string} bag - The pieces of one bag, as on a game.
 * @attr {string} line-points - The points for one to four rows, as on a game.
 * @attr {string} fall-times - The milliseconds a row for each level, as on a game.
 * @attr {string} seed - Any text; it chooses the pieces. Without it, too, every run gets the same ones.
 * @attr {string} queue - Piece letters that are dealt before the bag.
 * @attr {string} start-board - The bottom rows of a start position, top first, split by white space or `/`.
 * @attr {number} goal-lines - The bot wins at this many lines, 1 to 9,999.
 * @attr {'four' | 't-spin' | 'perfect-clear'} goal-feat - The bot wins by this feat, and by `goal-lines` if it has those too.
 * @attr {number} piece-limit - The round ends when this many pieces have locked, 1 to 9,999.
 * @fires {CustomEvent<{code: string}>} tetris-code - The pupil has changed the code.
 * @fires {CustomEvent<LabResult>} tetris-run - A run has come to its end.
 * @fires {CustomEvent<{code: string, message: string}>} tetris-error - An attribute made no sense.
 * @csspart base - The box around all that the element shows.
 * @csspart high-contrast - The same box, while the theme is `contrast`.
 * @csspart card - The lab's card.
 * @csspart editor - The editor's frame.
 * @csspart toolbar - The row of buttons under it.
 * @csspart button - Any button. Most also have a name: `run`, `stop`, `reset`, `toggle`, `previous`, `next` or `rerun`.
 * @csspart status - The text in that row, such as that the code is running.
 * @csspart reference - The list of what a bot gets.
 * @csspart result - The box around the examples, or around a bot's steps.
 * @csspart examples - The list of a function's examples.
 * @csspart example - One of them.
 * @csspart steps - A bot's round. It holds `summary`, `goal`, the slider `seek`, `field`, `values`, `placements` and `comparison`.
 * @csspart output - What the code has printed.
 * @csspart problem - The message of an error.
 * @cssprop --tetris-code-font - The font family of code. It must be monospaced.
 * @cssprop --tetris-lab-height - The height of the lab while the editor and the result stand side by side.
 */
export class TetrisLab extends ContextProviderElement<CommonSettings> {
  static override styles = labStyles;

  @attribute(functionReader) function!: string | null;
  @attribute(examplesReader) examples!: readonly Example[] | null;
  @attribute(starterReader) starter!: string | null;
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

  /** The language, theme and scale in force. An element that contains the lab may set its own here. */
  @property({ attribute: false }) declare context: Presentation;

  /** @internal */
  @property({ attribute: false }) supervisor?: Supervisor | undefined;

  /** It is null until the page sets code or the pupil writes some. */
  @state() private ownCode: string | null = null;
  /** What Reset has replaced, until the next edit. */
  @state() private codeBeforeReset?: string | undefined;
  /** Counts the page's changes of `code`. Each gets a new editor, so that undo does not bring back another's code. */
  @state() private editorKey = 0;

  @query('tetris-lab-editor') private readonly editor!: LabEditor | null;
  @query('.writing') private readonly writingBox!: HTMLElement;
  @query('.result') private readonly resultBox!: HTMLElement | null;

  private readonly runs = new RunController(this);
  private reportedConflict?: string | undefined;

  constructor() {
    super('tetris', COMMON_CHECKS);
  }

  /** The code in the editor. Null gives the starter. Other code also ends a run and clears the result. */
  @property({ attribute: false })
  get code(): string {
    return this.ownCode ?? this.starterCode;
  }

  set code(code: string | null | undefined) {
    const text = code == null ? null : String(code);
    const isSame = text === this.ownCode || text === this.code;
    this.ownCode = text;
    if (isSame) return;
    this.codeBeforeReset = undefined;
    this.editorKey++;
    this.runs.clear();
  }

  /** Runs the code, in place of a run that is under way. Gives null if it is stopped or replaced. */
  async run(): Promise<LabResult | null> {
    this.updateTask();
    const finished = await this.runs.run();
    if (!finished) return null;
    // A new result begins with its summary, at the top.
    this.resultBox?.scroll({ top: 0 });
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
    this.editor?.focus();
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
    const { context, runs } = this;
    const { t } = context;
    const { problem } = runs;
    const mark = problem?.line ? { line: problem.line, text: problemText(problem, t) } : undefined;
    const editor = html`<tetris-lab-editor
      .context=${context}
      .kind=${runs.task.kind}
      .code=${this.code}
      .problem=${mark}
      @code-change=${({ detail }: CustomEvent<string>) => this.edit(detail)}
      @code-run=${this.runAndShow}
    ></tetris-lab-editor>`;
    const card = html`<div class="card" part="card">
      <div class="writing">
        ${keyed(this.editorKey, editor)} ${this.renderToolbar()} ${this.renderAnnouncement()}
        ${runs.task.kind === 'bot' ? botReference(t) : nothing}
      </div>
      <div
        class="result"
        part="result"
        role="group"
        tabindex="0"
        aria-label=${t.msg('Result', { id: 'lab.result', desc: 'Names what a run of the code has given' })}
        aria-busy=${runs.status === 'running'}
      >
        ${this.renderResult()}
      </div>
    </div>`;
    return baseBox(context, card);
  }

  private renderToolbar(): TemplateResult {
    const { code, codeBeforeReset, starterCode, supervisor } = this;
    const { status } = this.runs;
    const isReset = status !== 'running' && codeBeforeReset !== undefined;
    const reset = code === starterCode ? undefined : () => this.edit(starterCode, code);
    return toolbar(this.context.t, supervisor?.isBlocked ? 'blocked' : isReset ? 'reset' : status, {
      run: supervisor?.isBlocked ? undefined : this.runAndShow,
      stop: status === 'running' ? () => this.stop() : undefined,
      reset: supervisor ? null : reset,
      undoReset: codeBeforeReset === undefined ? undefined : () => this.edit(codeBeforeReset),
    });
  }

  private renderAnnouncement(): TemplateResult {
    const { status, finished } = this.runs;
    const text = finished && status === 'finished' ? announcementOf(finished, this.context.t) : '';
    return html`<p class="visually-hidden" role="status">${dynamicText(text)}</p>`;
  }

  private renderResult(): TemplateResult {
    const { task, finished } = this.runs;
    const isStale = finished !== undefined && finished.code !== this.code;
    const goToLine = ({ detail }: CustomEvent<{ line: number }>): void => this.editor!.goToLine(detail.line);
    return task.kind === 'code'
      ? html`<tetris-lab-examples
          .context=${this.context}
          .functionName=${task.functionName}
          .examples=${task.examples}
          .run=${finished?.kind === 'code' ? finished.run : undefined}
          .isStale=${isStale}
          @line-select=${goToLine}
        ></tetris-lab-examples>`
      : html`<tetris-lab-steps
          .context=${this.context}
          .options=${task.options}
          .run=${finished?.kind === 'bot' ? finished.run : undefined}
          .isStale=${isStale}
          .rerun=${this.rerun}
          @line-select=${goToLine}
        ></tetris-lab-steps>`;
  }

  private get starterCode(): string {
    const { t } = this.context ?? this.ownContext;
    if (this.starter !== null) return this.starter;
    return this.function ? functionStarter(this.function, this.examples ?? [], t) : botStarter(t);
  }

  private updateTask(): void {
    this.runs.setTask(taskOf(this.attributeValues, this.supervisor?.options));
  }

  private edit(code: string, codeBeforeReset?: string): void {
    if (code === this.code) return;
    this.ownCode = code;
    this.codeBeforeReset = codeBeforeReset;
    emit(this, 'tetris-code', { code });
  }

  private readonly rerun = (round: Round): Promise<Move | undefined> => this.runs.rerun(round);

  /** Where the result stands under the editor, it is scrolled into view, unless the pupil has gone on meanwhile. */
  private readonly runAndShow = async (): Promise<void> => {
    const topAtStart = this.getBoundingClientRect().top;
    const result = await this.run();
    // The view inside the box renders after the lab does.
    await new Promise(requestAnimationFrame);
    const resultBox = this.resultBox!;
    const isStacked = resultBox.offsetTop > this.writingBox.offsetTop;
    const hasScrolled = Math.abs(this.getBoundingClientRect().top - topAtStart) > innerHeight / 2;
    if (result?.code === this.code && isStacked && !hasScrolled)
      resultBox.scrollIntoView({ block: 'nearest' });
  };
}
