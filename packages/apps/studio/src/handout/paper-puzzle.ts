// A puzzle on paper: its pieces, its rules and a field to draw in.
import { html, nothing, type TemplateResult } from 'lit';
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
import type { PaperPuzzle } from './paper-task.js';
import { squares } from './paper-values.js';

export function puzzleOnPaper(paper: PaperPuzzle, heading: unknown, t: Translator): TemplateResult {
  const { task, pieces } = paper;
  const { text, pieceLimit } = task;
  const limit = pieceLimit
    ? t.msg(str`Pieces you may place: ${pieceLimit}.`, { id: 'studio.sheet.limit', desc: 'On a worksheet' })
    : nothing;
  return html`<section>
    <div class="texts">
      ${heading} ${text ? html`<p class="text">${text}</p>` : nothing}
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

function rulesText({ task, pieces }: PaperPuzzle, { msg }: Translator): string {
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
function board({ task: { pieceLimit, goalLines }, rows, pieces }: PaperPuzzle): TemplateResult {
  const added = Math.floor((Math.min(pieceLimit ?? Infinity, pieces.length) * 4) / WIDTH);
  const height = Math.min(HEIGHT, Math.max(rows.length + added, goalLines ?? 0, 2) + 4);
  const cells = Array.from({ length: height * WIDTH }, (_, at): Cell => [at % WIDTH, Math.floor(at / WIDTH)]);
  const isFilled = ([x, y]: Cell): boolean => (rows[y - height + rows.length]?.[x] ?? '.') !== '.';
  return html`<svg aria-hidden="true" viewBox="0 0 ${WIDTH} ${height}" width="60mm" height="${height * 6}mm">
    ${squares(cells, 'empty')} ${squares(cells.filter(isFilled), 'filled')}
    <path class="walls" d="M0 0V${height}H${WIDTH}V0" />
  </svg>`;
}
