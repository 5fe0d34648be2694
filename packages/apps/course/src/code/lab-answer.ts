import { css, html, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import {
  firstBotStarter,
  functionStarter,
  type FinishedRun,
  type LabWorkspace,
} from '@tetris-elements/lab/course';
import type { Task } from '@tetris-elements/lab/task';
import type { AnswerState, Judgement } from '@tetris-elements/lesson/kinds';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';

export interface LabJudgement extends Judgement {
  /** The run that was judged. */
  readonly finished: FinishedRun;
}

/**
 * The lab as the element of a `code` or `bot` task. The lesson keeps the code and has it judged.
 *
 * @internal
 * @element tetris-lab-answer
 */
class LabAnswer extends InternalElement {
  static override styles = [
    InternalElement.styles,
    css`
      :host {
        --_workspace-height: var(--tetris-lab-height, var(--_answer-height, clamp(420px, 70svh, 680px)));
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) task!: AnswerState<Task, LabJudgement>;

  @query('tetris-lab-workspace') private readonly workspace!: LabWorkspace | null;

  override focus(): void {
    this.performUpdate();
    this.workspace?.focus();
  }

  protected override render(): TemplateResult {
    const { task, starter } = this;
    return html`<tetris-lab-workspace
      .context=${task.context}
      .task=${task.fields}
      .code=${task.text ?? starter}
      .starter=${starter}
      .isRunning=${task.isChecking}
      .finished=${task.checked?.judgement.finished}
      .isReadOnly=${task.isReadOnly}
      @code-change=${({ detail }: CustomEvent<string>) => task.edit(detail)}
      @code-reset=${() => task.edit(starter, { isReset: true })}
      @run-request=${() => task.check(task.text ?? starter)}
      @stop-request=${() => task.stop()}
    ></tetris-lab-workspace>`;
  }

  private get starter(): string {
    const { starter, fields, context } = this.task;
    if (starter) return starter;
    return fields.kind === 'code'
      ? functionStarter(fields.functionName, fields.examples, context.t)
      : firstBotStarter(context.t);
  }
}

define('tetris-lab-answer', LabAnswer);
