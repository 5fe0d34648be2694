import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { isAnswerTask } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { formattedTextStyles } from '@tetris-elements/lesson/authoring';
import { define } from '@tetris-elements/ui/page';
import { codeOnPaper, emmetCommands, emmetOnPaper } from './paper-answers.js';
import { puzzleOnPaper } from './paper-puzzle.js';
import type { PaperTask } from './paper-task.js';
import { pageStyles, worksheetStyles } from './worksheet.styles.js';

/**
 * A lesson on paper. It shows in print only.
 *
 * @internal
 */
export class Worksheet extends LitElement {
  static override styles = [formattedTextStyles, worksheetStyles];

  @property() heading = '';
  @property({ attribute: false }) tasks: readonly PaperTask[] = [];
  @property({ attribute: false }) t!: Translator;

  override connectedCallback(): void {
    super.connectedCallback();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageStyles.styleSheet!];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (sheet) => sheet !== pageStyles.styleSheet,
    );
  }

  protected override render(): TemplateResult {
    const { heading, tasks, t } = this;
    const howTo = t.msg(
      'Draw where each piece lands, and write its number into it. A piece comes from above and falls until it rests on something. On its way you may move it sideways and turn it, but not mirror it. A full row is cleared, and all above it moves down.',
      { id: 'studio.sheet.how', desc: 'At the top of a worksheet' },
    );
    return html`<header>
        <h1>${heading}</h1>
        <p class="blank">${t.msg('Name:', { id: 'studio.sheet.name', desc: 'Before a line on paper' })}</p>
      </header>
      ${tasks.some((paper) => 'pieces' in paper) ? html`<p class="how">${howTo}</p>` : nothing}
      ${tasks.map((task) => taskOnPaper(task, t))}
      ${tasks.some(({ task }) => isAnswerTask(task) && task.kind === 'emmet') ? emmetCommands(t) : nothing}`;
  }
}

/** Opens the browser's print dialog, with the worksheet in place of the page. */
export async function printWorksheet(
  heading: string,
  tasks: readonly PaperTask[],
  t: Translator,
): Promise<void> {
  document.querySelector('tetris-studio-worksheet')?.remove();
  const sheet = Object.assign(new Worksheet(), { heading, tasks, t, lang: t.lang });
  document.body.append(sheet);
  await sheet.updateComplete;
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}

/** A chapter's heading stays on the page of its first task. */
function taskOnPaper(paper: PaperTask, t: Translator): TemplateResult {
  const chapter = paper.chapter ? html`<h2 class="chapter">${paper.chapter}</h2>` : nothing;
  return html`<div class="task">${chapter} ${sectionOf(paper, t)}</div>`;
}

function sectionOf(paper: PaperTask, t: Translator): TemplateResult {
  const heading = html`<h2><span class="number">${paper.number}</span> ${paper.task.label}</h2>`;
  if ('pieces' in paper) return puzzleOnPaper(paper, heading, t);
  const { task } = paper;
  return html`<section class="answered">
    ${heading} ${task.kind === 'emmet' ? emmetOnPaper(task, t) : codeOnPaper(task, t)}
  </section>`;
}

define('tetris-studio-worksheet', Worksheet);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-worksheet': Worksheet;
  }
}
