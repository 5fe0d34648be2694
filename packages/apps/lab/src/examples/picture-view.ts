import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { HEIGHT } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { blocksOf } from '@tetris-elements/tetris-ui/blocks';
import { BLOCK, MAX_ROWS, range, type Picture, type PictureRow } from './picture.js';

/** A picture with the indexes of its rows and columns. A screen reader gets a list of its rows instead. */
export function pictureView(picture: Picture, t: Translator): TemplateResult {
  const { kind, rows, left, columns, omitted, folded } = picture;
  const number = (value: number | undefined, isMarked: boolean) =>
    html`<span class=${classMap({ differs: isMarked })}>${value}</span>`;
  const rowNumbers = rows.map((row) => number(row.index, differs(row)));
  const hasMark = (x: number) => rows.some(({ marks }) => marks.includes(x));
  // Further numbers of two characters would run into each other.
  const hasNumber = (x: number) => x >= -1 && x <= (kind === 'cells' ? 10 : 9);
  const descriptions = rows.filter((row) => differs(row) || /[^.]/.test(row.cells));
  return html`<div class="picture ${kind}" aria-hidden="true" translate="no" .style=${sizeOf(picture)}>
      <div class="column-numbers">
        ${range(columns).map((x) => number(hasNumber(left + x) ? left + x : undefined, hasMark(x)))}
      </div>
      <div class="row-numbers">${kind === 'row' ? nothing : rowNumbers}</div>
      ${field(picture)}
    </div>
    <ul class="visually-hidden">
      <li>${nameOf(picture, t)}</li>
      ${descriptions.map((row) => html`<li>${rowText(row, picture, t)}</li>`)}
    </ul>
    ${
      folded
        ? html`<p class="caption">
            ${t.msg(str`Rows ${folded[0]}–${folded[1]}: empty`, { id: 'lab.picture.folded', desc: 'Below a board whose empty rows are not drawn' })}
          </p>`
        : nothing
    }
    ${
      omitted
        ? html`<p class="caption">
            ${t.msg(str`Only the first ${MAX_ROWS} rows are drawn.`, { id: 'lab.picture.cut', desc: 'Below a very high board. The number is always 100' })}
          </p>`
        : nothing
    }`;
}

/** A small picture that stands in a line of code. */
export function thumbnail(picture: Picture, t: Translator): TemplateResult {
  return html`<span
    class="thumbnail ${picture.kind}"
    role="img"
    aria-label=${nameOf(picture, t)}
    .style=${sizeOf(picture)}
    >${field(picture)}</span
  >`;
}

const differs = ({ marks, isUnmatched }: PictureRow): boolean => marks.length > 0 || Boolean(isUnmatched);
const sizeOf = ({ columns, rows }: Picture): string => `--_columns:${columns};--_rows:${rows.length}`;

function field({ kind, rows, left, width, behind }: Picture): TemplateResult {
  const box = (name: string, area: string, text?: string) =>
    html`<span class=${name} .style=${`grid-area:${area}`}>${text}</span>`;
  const isInside = ({ index = 0 }: PictureRow) => kind !== 'cells' || (index >= 0 && index < HEIGHT);
  const [top, height] = [rows.findIndex(isInside), rows.filter(isInside).length];
  const characters = rows.map(({ cells }) => cells.split(''));
  const blocks = blocksOf(
    characters.map((row) => row.map((cell) => (BLOCK.test(cell) ? cell : '.')).join('')),
  );
  const overlays = rows.map(({ cells, text, marks, index, isUnmatched }, y) => [
    characters[y]!.map((cell, x) =>
      cell === '.' || BLOCK.test(cell) ? nothing : box('character', `${y + 1}/${x + 1}`, cell),
    ),
    marks.map((x) => box(x < cells.length ? 'mark' : 'mark missing', `${y + 1}/${x + 1}`)),
    isUnmatched
      ? box(
          index === undefined ? 'mark missing' : 'mark',
          `${y + 1}/1/auto/span ${Math.max(width, cells.length)}`,
          text,
        )
      : nothing,
  ]);
  const ground = html`<span
    class="ground"
    .style=${`grid-area:${top + 1}/${1 - left}/span ${height}/span ${width};--_columns:${width};--_rows:${height}`}
  ></span>`;
  return html`<span class="blocks"
    >${height ? ground : nothing}${behind && html`<span class="behind">${blocksOf(behind)}</span>`}${blocks}${overlays}</span
  >`;
}

function nameOf({ kind, rows, omitted, folded }: Picture, { msg }: Translator): string {
  const height =
    rows.filter(({ index }) => index !== undefined).length +
    omitted +
    (folded ? folded[1] - folded[0] + 1 : 0);
  if (kind === 'row')
    return msg('A row of a board', { id: 'lab.picture.row', desc: 'Names a drawing for a screen reader' });
  if (kind === 'cells')
    return msg('The cells of a piece', {
      id: 'lab.picture.cells',
      desc: 'Names a drawing for a screen reader',
    });
  if (kind === 'shape')
    return msg('The shape of a piece', {
      id: 'lab.picture.shape',
      desc: 'Names a drawing for a screen reader',
    });
  return height === 1
    ? msg(str`A board with ${height} row`, {
        id: 'lab.picture.board.one',
        desc: 'Names a drawing for a screen reader',
      })
    : msg(str`A board with ${height} rows`, {
        id: 'lab.picture.board.other',
        desc: 'Names a drawing for a screen reader',
      });
}

function rowText(
  { index, cells, text, marks, isUnmatched }: PictureRow,
  { left }: Picture,
  { msg }: Translator,
): string {
  if (index === undefined)
    return msg('A row is missing here.', {
      id: 'lab.picture.missing',
      desc: 'In a board, for a screen reader',
    });
  const list = (positions: readonly number[]) => positions.map((x) => left + x).join(', ');
  const filled = list(range(cells.length).filter((x) => cells[x] !== '.'));
  const other =
    text ?? msg('empty', { id: 'lab.picture.empty', desc: 'A row without blocks, for a screen reader' });
  const content = filled
    ? msg(str`Row ${index}, filled columns: ${filled}.`, {
        id: 'lab.picture.filled',
        desc: 'In a board, for a screen reader',
      })
    : msg(str`Row ${index}: ${other}.`, {
        id: 'lab.picture.unfilled',
        desc: 'In a board, for a screen reader',
      });
  if (isUnmatched)
    return `${content} ${msg('The other board does not have this row.', { id: 'lab.picture.unmatched', desc: 'In a board, for a screen reader' })}`;
  const columns = list(marks);
  return columns
    ? `${content} ${msg(str`Columns that differ: ${columns}.`, { id: 'lab.picture.differs', desc: 'In a board, for a screen reader' })}`
    : content;
}
