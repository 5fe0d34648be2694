import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { Round } from '@tetris-elements/engine';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { botReference } from './bot-reference.js';
import './editor/index.js';
import type { LabEditor } from './editor/index.js';
import './examples/index.js';
import type { LabExamples } from './examples/index.js';
import { codeStyles } from './output/index.js';
import { resultText } from './result.js';
import { RunController, type Supervisor } from './run-controller.js';
import { firstProblemOf, type FinishedRun } from './run-task.js';
import { problemText, runMove, type BotOptions, type Move, type Problem } from './run/index.js';
import './steps/index.js';
import type { Task } from './task.js';
import { toolbar, type Status } from './toolbar.js';
import { workspaceStyles } from './workspace.styles.js';

/** The pixels that are left for the summary above the examples. */
const SUMMARY_HEIGHT = 44;

/**
 * The editor, its buttons and the result of a run. The element around it keeps the code and runs the task. It gets
 * `code-change` with the new code, `code-reset` just before that of Reset, `run-request` and `stop-request`. Only one
 * position of a bot is run here.
 *
 * @internal
 * @element tetris-lab-workspace
 */
export class LabWorkspace extends InternalElement {
  static override styles = [InternalElement.styles, visuallyHiddenStyles, codeStyles, workspaceStyles];

  @property({ attribute: false }) task!: Task;
  @property({ attribute: false }) code = '';
  /** The code to which Reset returns. Null leaves that button out. */
  @property({ attribute: false }) starter: string | null = null;
  @property({ attribute: false }) isRunning = false;
  /** The last run of the task that has come to its end. */
  @property({ attribute: false }) finished?: FinishedRun | undefined;
  /** The code cannot be changed or run. */
  @property({ attribute: false }) isReadOnly = false;
  @property({ attribute: false }) supervisor?: Supervisor | undefined;

  /** What Reset has replaced, until the next edit. */
  @state() private codeBeforeReset?: string | undefined;
  /** The problem of the last run, or of a position that was run again after it. */
  @state() private markedProblem?: Problem | undefined;
  @state() private wasStopped = false;

  @query('tetris-lab-editor') private readonly editor!: LabEditor | null;
  @query('tetris-lab-examples') private readonly examples!: LabExamples | null;
  @query('.writing') private readonly writingBox!: HTMLElement;
  @query('.result') private readonly resultBox!: HTMLElement;

  private readonly positionRuns = new RunController(this);
  /** Where the editor stood in the window when the pupil asked for the run that is under way. */
  private topAtRequest?: number | undefined;

  override focus(): void {
    this.performUpdate();
    this.editor?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { finished, isRunning } = this;
    if (changed.has('code') && this.code !== this.starter) this.codeBeforeReset = undefined;
    const hasNewResult = changed.has('finished') || changed.has('task');
    if (!hasNewResult && !changed.has('isRunning')) return;
    if (isRunning || hasNewResult) this.positionRuns.stop();
    this.wasStopped = !isRunning && !hasNewResult && !this.positionRuns.isRunning;
    // After an edit during the run, the line of its problem could be another one.
    const isCurrent = hasNewResult && !isRunning && finished?.code === this.code;
    this.markedProblem = isCurrent ? firstProblemOf(finished) : undefined;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('finished') && this.finished) void this.revealResult();
    if (changed.has('isRunning') && !this.isRunning) this.topAtRequest = undefined;
  }

  protected override render(): TemplateResult {
    const { context, t, task, markedProblem: problem, finished, isReadOnly } = this;
    const mark = problem?.line ? { line: problem.line, text: problemText(problem, t) } : undefined;
    // The view of a bot's rounds announces its own result.
    const announcement = finished?.kind === 'code' && !this.isRunning ? resultText(finished, t) : '';
    return html`<div class="container">
      <div class="workspace">
        <div class="writing">
          <tetris-lab-editor
            .context=${context}
            .kind=${task.kind}
            .code=${this.code}
            .problem=${mark}
            .readOnly=${isReadOnly}
            @code-change=${this.handleEdit}
            @code-run=${this.requestRun}
          ></tetris-lab-editor>
          ${isReadOnly ? nothing : this.renderToolbar()}
          <p class="visually-hidden" role="status">${dynamicText(this.wasStopped ? '' : announcement)}</p>
          ${task.kind === 'bot' && !isReadOnly ? botReference(t) : nothing}
        </div>
        <div
          class="result"
          part="run-result"
          role="group"
          tabindex="0"
          aria-label=${t.msg('Result', { id: 'lab.result', desc: 'Names what a run of the code has given' })}
          aria-busy=${this.status === 'running'}
          @line-select=${({ detail }: CustomEvent<{ line: number }>) => this.editor!.goToLine(detail.line)}
        >
          ${this.renderResult()}
        </div>
      </div>
    </div>`;
  }

  private get status(): Status {
    if (this.supervisor?.isBlocked) return 'blocked';
    if (this.isRunning || this.positionRuns.isRunning) return 'running';
    if (this.codeBeforeReset !== undefined) return 'reset';
    return this.wasStopped ? 'stopped' : 'idle';
  }

  private renderToolbar(): TemplateResult {
    const { code, codeBeforeReset, starter, status } = this;
    const reset = starter === null ? null : () => this.edit(starter, code);
    return toolbar(this.t, status, {
      run: status === 'blocked' ? undefined : this.requestRun,
      stop: status === 'running' ? () => this.stop() : undefined,
      reset: code === starter ? undefined : reset,
      undoReset: codeBeforeReset === undefined ? undefined : () => this.edit(codeBeforeReset),
    });
  }

  private renderResult(): TemplateResult {
    const { task, finished } = this;
    const isStale = finished !== undefined && finished.code !== this.code;
    return task.kind === 'code'
      ? html`<tetris-lab-examples
          .context=${this.context}
          .functionName=${task.functionName}
          .examples=${task.examples}
          .run=${finished?.kind === 'code' ? finished.run : undefined}
          .isStale=${isStale}
        ></tetris-lab-examples>`
      : html`<tetris-lab-rounds
          .context=${this.context}
          .rounds=${task.rounds}
          .runs=${finished?.kind === 'bot' ? finished.runs : undefined}
          .isStale=${isStale}
          .rerun=${this.isReadOnly ? undefined : this.runPosition}
        ></tetris-lab-rounds>`;
  }

  private handleEdit({ detail }: CustomEvent<string>): void {
    this.edit(detail);
  }

  private edit(code: string, codeBeforeReset?: string): void {
    if (code === this.code) return;
    this.codeBeforeReset = codeBeforeReset;
    if (codeBeforeReset !== undefined) this.dispatchEvent(new Event('code-reset'));
    this.dispatchEvent(new CustomEvent('code-change', { detail: code }));
  }

  private readonly requestRun = (): void => {
    if (this.isReadOnly) return;
    this.topAtRequest = this.writingBox.getBoundingClientRect().top;
    this.dispatchEvent(new Event('run-request'));
  };

  private stop(): void {
    this.positionRuns.stop();
    this.wasStopped = true;
    if (this.isRunning) this.dispatchEvent(new Event('stop-request'));
  }

  private readonly runPosition = (round: Round, options: BotOptions): Promise<Move | undefined> => {
    const { code } = this;
    this.stop();
    this.wasStopped = false;
    this.markedProblem = undefined;
    return this.positionRuns.run(
      (signal) => runMove({ code, options, round }, signal),
      (move) => {
        if (code === this.code) this.markedProblem = move.problem;
        return move;
      },
    );
  };

  /**
   * A new result begins at its top or at its first failure. Where it stands under the editor, it is scrolled into view,
   * unless the pupil has gone on meanwhile.
   */
  private async revealResult(): Promise<void> {
    const { resultBox, writingBox, topAtRequest } = this;
    resultBox.scroll({ top: 0 });
    // The view inside the box renders after this element does.
    await new Promise(requestAnimationFrame);
    const isStacked = resultBox.offsetTop > writingBox.offsetTop;
    if (!isStacked) return this.revealFailure();
    if (topAtRequest === undefined || this.finished?.code !== this.code) return;
    const hasScrolled = Math.abs(writingBox.getBoundingClientRect().top - topAtRequest) > innerHeight / 2;
    if (!hasScrolled) resultBox.scrollIntoView({ block: 'nearest' });
  }

  /** Scrolls only the result's box, and no further than keeps the first failure's heading under the summary. */
  private revealFailure(): void {
    const failure = this.examples?.firstFailure?.getBoundingClientRect();
    if (!failure) return;
    const box = this.resultBox.getBoundingClientRect();
    const top = Math.min(failure.bottom - box.bottom, failure.top - box.top - SUMMARY_HEIGHT);
    this.resultBox.scroll({ top });
  }
}

define('tetris-lab-workspace', LabWorkspace);
