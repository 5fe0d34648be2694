import { html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { HEIGHT, shapeOf, WIDTH, type Cell, type PieceType } from '@tetris-elements/engine';
import { isPuzzle, type Lesson, type LessonTask } from '@tetris-elements/formats';
import { str, type Translator } from '@tetris-elements/i18n';
import { define } from '@tetris-elements/page';
import { boxed } from '@tetris-elements/tetris-ui/blocks';
import { goalWords, summaries } from '@tetris-elements/tetris-ui/names';
import { titleOf } from './lesson-page.js';
import { pageStyles, worksheetStyles } from './worksheet.styles.js';

/** More pieces than anybody draws. */
const MOST_PIECES = 30;

/**
 * A lesson on paper. It shows in print only.
 *
 * @internal
 */
export class Worksheet extends LitElement {
  static override styles = worksheetStyles;

  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) t!: Translator;

  protected override render(): TemplateResult {
    const { lesson, t } = this;
    return html`<header>
        <h1>${titleOf(lesson)}</h1>
        <p class="blank">${t.msg('Name:', { id: 'studio.sheet.name', desc: 'Before a line on paper' })}</p>
      </header>
      ${lesson.tasks.map((task, index) => taskOnPaper(task, index, t))}`;
  }
}

/** Opens the browser's print dialog, with the worksheet in place of the page. */
export async function printWorksheet(lesson: Lesson, t: Translator): Promise<void> {
  document.querySelector('tetris-studio-worksheet')?.remove();
  const sheet = Object.assign(new Worksheet(), { lesson, t, lang: t.lang });
  document.body.append(sheet);
  const styles = pageStyles.styleSheet!;
  if (!document.adoptedStyleSheets.includes(styles)) document.adoptedStyleSheets.push(styles);
  await sheet.updateComplete;
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}

function taskOnPaper(task: LessonTask, index: number, t: Translator): TemplateResult {
  const { msg } = t;
  const { label, text, queue, pieceLimit } = task;
  const limit = pieceLimit
    ? msg(str`Pieces you may place: ${pieceLimit}.`, { id: 'studio.sheet.limit', desc: 'On a worksheet' })
    : nothing;
  const pieces = [...queue.slice(0, MOST_PIECES)] as PieceType[];
  const result = msg('Your result:', { id: 'studio.sheet.result', desc: 'Before a line on paper' });
  return html`<section>
    <div class="words">
      <h2><span class="number">${index + 1}</span> ${label}</h2>
      ${text ? html`<p class="text">${text}</p>` : nothing}
      <p><b>${goalWords(task, t) ?? summaries(t)[task.mode]}</b> ${limit}</p>
      <p class="pieces">${pieces.map(piece)} ${queue.length > MOST_PIECES ? '…' : nothing}</p>
      ${isPuzzle(task) ? nothing : html`<p class="blank">${result}</p>`}
    </div>
    ${isPuzzle(task) || task.startBoard.length ? board(task) : nothing}
  </section>`;
}

/** Drawn in SVG, as a printer leaves backgrounds out. */
function squares(cells: readonly Cell[], kind: string): unknown {
  return svg`<path class=${kind} d=${cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('')} />`;
}

function piece(type: PieceType): TemplateResult {
  const { shape } = boxed(shapeOf(type));
  const width = Math.max(...shape.map(([x]) => x)) + 1;
  return html`<svg
    role="img"
    aria-label=${type}
    viewBox="0 0 ${width} 2"
    width="${width * 3.5}mm"
    height="7mm"
  >
    ${squares(shape, 'filled')}
  </svg>`;
}

/** With room for an upright I above the stack, and above the rows that the pieces fill. */
function board({ startBoard, queue, pieceLimit, goalLines }: LessonTask): TemplateResult {
  const added = Math.floor(((pieceLimit ?? queue.length) * 4) / WIDTH);
  const height = Math.min(HEIGHT, Math.max(startBoard.length + added, goalLines ?? 0, 2) + 4);
  const cells = Array.from({ length: height * WIDTH }, (_, at): Cell => [at % WIDTH, Math.floor(at / WIDTH)]);
  const isFilled = ([x, y]: Cell): boolean =>
    (startBoard[y - height + startBoard.length]?.[x] ?? '.') !== '.';
  return html`<svg aria-hidden="true" viewBox="0 0 ${WIDTH} ${height}" width="60mm" height="${height * 6}mm">
    ${squares(cells, 'empty')} ${squares(cells.filter(isFilled), 'filled')}
    <path class="walls" d="M0 0V${height}H${WIDTH}V0" />
  </svg>`;
}

define('tetris-studio-worksheet', Worksheet);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-worksheet': Worksheet;
  }
}
