import { html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import {
  HEIGHT,
  RULE_SETS,
  shapeOf,
  shownGoalOf,
  WIDTH,
  type Cell,
  type PieceType,
} from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { boundingBoxOf } from '@tetris-elements/tetris-ui/blocks';
import { goalText, summaryTexts } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import type { PaperTask } from './paper-task.js';
import { pageStyles, worksheetStyles } from './worksheet.styles.js';

/**
 * A lesson on paper. It shows in print only.
 *
 * @internal
 */
export class Worksheet extends LitElement {
  static override styles = worksheetStyles;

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
      <p class="how">${howTo}</p>
      ${tasks.map((task) => taskOnPaper(task, t))}`;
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

function taskOnPaper(paper: PaperTask, t: Translator): TemplateResult {
  const { number, task, pieces } = paper;
  const { label, text, pieceLimit } = task;
  const limit = pieceLimit
    ? t.msg(str`Pieces you may place: ${pieceLimit}.`, { id: 'studio.sheet.limit', desc: 'On a worksheet' })
    : nothing;
  return html`<section>
    <div class="texts">
      <h2><span class="number">${number}</span> ${label}</h2>
      ${text ? html`<p class="text">${text}</p>` : nothing}
      <p>
        <b>${goalText({ ...task, goalLines: shownGoalOf(task) }, t) ?? summaryTexts(t)[task.mode]}</b>
        ${limit}
      </p>
      <ol class="pieces">
        ${pieces.map((type, index) => html`<li>${piece(type)} ${index + 1}</li>`)}
      </ol>
      <p class="rules">${rulesText(paper, t)}</p>
    </div>
    ${board(paper)}
  </section>`;
}

function rulesText({ task, pieces }: PaperTask, { msg }: Translator): string {
  const order = msg('Play the pieces in this order. You may turn them.', {
    id: 'studio.sheet.order',
    desc: 'On a worksheet',
  });
  const hold = msg(
    'You may hold one piece: put it aside, and play it later. If you hold another, the first comes back.',
    {
      id: 'studio.sheet.hold',
      desc: 'On a worksheet',
    },
  );
  const single = msg('You may turn the piece.', { id: 'studio.sheet.turn', desc: 'On a worksheet' });
  const spin = msg(
    'For a T-spin, the T’s last move is a turn, and three of the four cells diagonal to its centre are filled. Walls and floor count as filled.',
    { id: 'studio.sheet.spin', desc: 'On a worksheet' },
  );
  return [
    ...(pieces.length === 1 ? [single] : RULE_SETS[task.rules].hold ? [order, hold] : [order]),
    ...(task.goalFeat === 't-spin' ? [spin] : []),
  ].join(' ');
}

/** Drawn in SVG, as a printer leaves backgrounds out. */
function squares(cells: readonly Cell[], kind: string): unknown {
  return svg`<path class=${kind} d=${cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('')} />`;
}

function piece(type: PieceType): TemplateResult {
  const { shape } = boundingBoxOf(shapeOf(type));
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
function board({ task: { pieceLimit, goalLines }, rows, pieces }: PaperTask): TemplateResult {
  const added = Math.floor((Math.min(pieceLimit ?? Infinity, pieces.length) * 4) / WIDTH);
  const height = Math.min(HEIGHT, Math.max(rows.length + added, goalLines ?? 0, 2) + 4);
  const cells = Array.from({ length: height * WIDTH }, (_, at): Cell => [at % WIDTH, Math.floor(at / WIDTH)]);
  const isFilled = ([x, y]: Cell): boolean => (rows[y - height + rows.length]?.[x] ?? '.') !== '.';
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
