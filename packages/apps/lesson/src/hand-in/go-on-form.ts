import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { HAND_IN_FILE_LIMIT, type LessonTask } from '@tetris-elements/formats';
import { str } from '@tetris-elements/i18n';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, fileButton } from '@tetris-elements/ui/widgets';
import { notStoredText, solvedCountText, taskNumberText } from '../messages.js';
import { nextPupilButton } from '../pupil/work-buttons.js';
import { WorkElement } from '../pupil/work-element.js';
import { onHandInDrop } from './drop.js';
import {
  authorOf,
  checkHandIn,
  conflictsOf,
  mayBeOthers,
  mergeHandIn,
  pupilOf,
  type CheckedHandIn,
  type Choice,
  type Refusal,
} from './open-hand-in.js';

type Step =
  | { readonly name: 'start' | 'checking' }
  | { readonly name: 'refused'; readonly refusal: Refusal }
  | { readonly name: 'asking' | 'choosing' | 'done'; readonly checked: CheckedHandIn };

/**
 * Opens the pupil's own hand-in, and asks before it joins work without a name or replaces a text.
 *
 * @internal
 * @element tetris-lesson-go-on
 * @attr {boolean} autofocus - The dialog around it calls `focus` as it opens, which is before the first render.
 */
class GoOnForm extends WorkElement {
  /** A file that was dropped on the lesson. */
  @property({ attribute: false }) file?: File;
  @property({ attribute: false }) close!: () => void;
  /** Opens this dialog again, since a change of pupil closes it. */
  @property({ attribute: false }) reopen!: (file: File) => void;

  @state() private step: Step = { name: 'start' };

  private checking?: AbortController;
  /** The last file, and the tasks that it was checked against. */
  private opened?: { readonly file: File; readonly tasks: readonly LessonTask[] };

  constructor() {
    super();
    onHandInDrop(this, (file) => void this.open(file), true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.checking?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { step, opened } = this;
    const hasQuestion = step.name === 'asking' || step.name === 'choosing';
    if (changed.has('file') && this.file) void this.open(this.file);
    // The checked records are listed by the tasks' indexes, so they do not fit other tasks.
    else if (hasQuestion && opened!.tasks !== this.progress.tasks) void this.open(opened!.file);
  }

  protected override render(): TemplateResult {
    const { step } = this;
    return html`<div class="entry">
      <div class=${step.name === 'refused' ? 'failure entry' : 'entry'} role="status" part="message">
        ${this.texts().map((text) => html`<p>${dynamicText(text)}</p>`)}
      </div>
      <div class="buttons">${this.buttons()}</div>
    </div>`;
  }

  private texts(): string[] {
    const { progress, step, t } = this;
    const { msg } = t;
    const title = (index: number): string => progress.tasks[index]?.label || taskNumberText(index, t);
    switch (step.name) {
      case 'start':
        return [
          msg(
            'Choose the file that you got when you handed in, or drop it here. What you have solved here stays.',
            {
              id: 'lesson.go-on.text',
              desc: 'Explains going on from a hand-in',
            },
          ),
        ];
      case 'checking':
        return [
          msg('Your solutions are being checked…', {
            id: 'lesson.go-on.checking',
            desc: 'While a hand-in is opened',
          }),
        ];
      case 'refused':
        return this.refusalTexts(step.refusal);
      case 'asking':
        return [
          msg(
            'Work without a name has been begun here. Is it yours? Only then is it joined with your file.',
            {
              id: 'lesson.go-on.whose',
              desc: 'The button lesson.sign-in.mine and another follow',
            },
          ),
          ...(progress.isStored ? [] : [notStoredText(t)]),
        ];
      case 'choosing':
        return [
          msg('The file has other answers than this computer. Which do you want to go on with?', {
            id: 'lesson.go-on.conflict',
            desc: 'A list of tasks and three buttons follow',
          }),
          ...conflictsOf(step.checked, progress).map(({ index, isNewerHere }) =>
            isNewerHere
              ? msg(str`${title(index)}: newer on this computer`, {
                  id: 'lesson.go-on.newer-here',
                  desc: 'The placeholder is a task',
                })
              : msg(str`${title(index)}: newer in the file`, {
                  id: 'lesson.go-on.newer-file',
                  desc: 'The placeholder is a task',
                }),
          ),
        ];
      case 'done': {
        const titles = step.checked.unconfirmed.map(title).join(', ');
        return [
          msg(str`Your work is here: ${solvedCountText(progress, t)}.`, {
            id: 'lesson.go-on.done',
            desc: 'The placeholder is lesson.progress',
          }),
          titles &&
            msg(str`These could not be confirmed as solved, so try them again: ${titles}`, {
              id: 'lesson.go-on.unconfirmed',
              desc: 'The placeholder is a list of tasks',
            }),
        ].filter(Boolean);
      }
    }
  }

  private refusalTexts(refusal: Refusal): string[] {
    const { progress, t } = this;
    if (!('name' in refusal)) return [fileProblemText(refusal.problem, t, HAND_IN_FILE_LIMIT)];
    const { name } = refusal;
    if (refusal.problem === 'other-lesson')
      return [
        t.msg(str`This file belongs to another lesson: “${name || '?'}”.`, {
          id: 'lesson.go-on.other-lesson',
          desc: 'Why a hand-in is not opened',
        }),
      ];
    const reason = t.msg(str`This file is by ${name}, but the work of ${pupilOf(progress)} is open here.`, {
      id: 'lesson.go-on.other-pupil',
      desc: 'Why a hand-in is not opened',
    });
    const advice = t.msg(str`If the file is yours, choose “${this.names.finish}” and go on as ${name}.`, {
      id: 'lesson.go-on.own-file',
      desc: 'The placeholders are lesson.finish and the name in the file',
    });
    return progress.pupils ? [reason, advice] : [reason];
  }

  private buttons(): unknown {
    const { progress, step, t } = this;
    const { msg } = t;
    if (step.name === 'done')
      return html`<button class="primary" part="button go-on" @click=${this.close}>
        ${this.names.goOn}
      </button>`;
    if (step.name === 'asking') {
      const notMine = progress.pupils
        ? html`<button part="button not-mine" @click=${() => this.openApart(step.checked, this.opened!.file)}>
            ${this.names.notMine}
          </button>`
        : nextPupilButton(progress, t, this.opens);
      return html`${notMine}
        <button part="button mine" @click=${() => this.accept(step.checked)}>${this.names.mine}</button>`;
    }
    if (step.name === 'choosing') {
      const labels: Record<Choice, string> = {
        newer: msg('The newer ones', {
          id: 'lesson.go-on.keep-newer',
          desc: 'Button: which answers to keep',
        }),
        here: msg('Those on this computer', {
          id: 'lesson.go-on.keep-here',
          desc: 'Button: which answers to keep',
        }),
        file: msg('Those in the file', {
          id: 'lesson.go-on.keep-file',
          desc: 'Button: which answers to keep',
        }),
      };
      return (Object.keys(labels) as Choice[]).map(
        (choice) =>
          html`<button
            class=${choice === 'newer' ? 'primary' : nothing}
            part="button go-on"
            @click=${() => this.merge(step.checked, choice)}
          >
            ${labels[choice]}
          </button>`,
      );
    }
    const label = msg('Choose file', { id: 'lesson.go-on.choose', desc: 'Button that opens a hand-in' });
    const isOtherPupil = step.name === 'refused' && step.refusal.problem === 'other-pupil';
    return html`${fileButton(label, '.json,application/json', (file) => void this.open(file))}
    ${isOtherPupil ? nextPupilButton(progress, t, this.opens) : nothing}`;
  }

  private async open(file: File): Promise<void> {
    const { progress, context } = this;
    const { generation, tasks } = progress;
    this.checking?.abort();
    const { signal } = (this.checking = new AbortController());
    this.opened = { file, tasks };
    this.step = { name: 'checking' };
    const result = await checkHandIn(file, progress, { signal, context }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!result || signal.aborted || generation !== progress.generation) return;
    if (tasks !== progress.tasks) return this.open(file);
    if ('problem' in result) this.step = { name: 'refused', refusal: result };
    else if (mayBeOthers(result, progress)) this.step = { name: 'asking', checked: result };
    else this.accept(result);
    this.focus();
  }

  /** Sets the open work aside, and opens the file in the work of its own pupil. */
  private openApart({ handIn }: CheckedHandIn, file: File): void {
    this.progress.finish();
    this.progress.pupils!.begin(authorOf(handIn));
    this.reportChange();
    this.reopen(file);
    void this.open(file);
  }

  private accept(checked: CheckedHandIn): void {
    if (!conflictsOf(checked, this.progress).length) return this.merge(checked, 'newer');
    this.step = { name: 'choosing', checked };
    this.focus();
  }

  private merge(checked: CheckedHandIn, choice: Choice): void {
    mergeHandIn(checked, this.progress, choice);
    this.step = { name: 'done', checked };
    this.reportChange();
    this.focus();
  }
}

define('tetris-lesson-go-on', GoOnForm);
