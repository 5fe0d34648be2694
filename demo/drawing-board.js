import { say } from './site/language.js';

const WIDTH = 10;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const isFilled = (cell) => cell.ariaPressed === 'true';

/** @type {(row: number, column: number) => string} */
const nameOfCell = (row, column) => say(`Row ${row}, column ${column}`, `Reihe ${row}, Spalte ${column}`);

/** Fills a container with cells to draw on, by mouse, finger or keyboard. It sends `input`, as a form control does. */
export function drawingBoard(container, height) {
  const cells = Array.from({ length: WIDTH * height }, (_, index) =>
    Object.assign(document.createElement('button'), {
      type: 'button',
      // One stop for the Tab key; the arrows do the rest.
      tabIndex: index === 0 ? 0 : -1,
      ariaLabel: nameOfCell(height - Math.floor(index / WIDTH), (index % WIDTH) + 1),
    }),
  );
  container.append(...cells);

  function paint(cell, filled) {
    if (!cells.includes(cell) || isFilled(cell) === filled) return;
    cell.ariaPressed = filled;
    container.dispatchEvent(new Event('input', { bubbles: true }));
  }

  // A stroke fills if it began on an empty cell, and erases if it began on a filled one.
  let stroke;
  container.addEventListener('pointerdown', ({ button, pointerId, target, x, y }) => {
    if (button !== 0) return;
    container.setPointerCapture(pointerId);
    stroke = { fills: !isFilled(target), x, y };
    paint(target, stroke.fills);
  });
  container.addEventListener('pointermove', ({ pointerId, x, y }) => {
    if (!container.hasPointerCapture(pointerId)) return;
    // A quick hand skips cells, so go along the way it came.
    const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / 10);
    for (let step = 1; step <= steps; step++) {
      const between = (from, to) => from + ((to - from) * step) / steps;
      paint(document.elementFromPoint(between(stroke.x, x), between(stroke.y, y)), stroke.fills);
    }
    stroke = { ...stroke, x, y };
  });
  // A click without a count comes from Space, Enter or a screen reader.
  container.addEventListener(
    'click',
    ({ target, detail }) => detail === 0 && paint(target, !isFilled(target)),
  );

  container.addEventListener('keydown', (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    const index = cells.indexOf(event.target);
    const x = (index % WIDTH) + dx;
    if (x >= 0 && x < WIDTH) cells[index + dx + dy * WIDTH]?.focus();
  });
  container.addEventListener('focusin', ({ target }) => {
    for (const cell of cells) cell.tabIndex = cell === target ? 0 : -1;
  });

  return {
    /** The bottom rows, top first, as `start-board` takes them. */
    get rows() {
      const rows = cells
        .map((cell) => (isFilled(cell) ? 'X' : '.'))
        .join('')
        .match(/.{10}/g);
      const top = rows.findIndex((row) => row.includes('X'));
      return top < 0 ? [] : rows.slice(top);
    },
    set rows(rows) {
      const letters = rows.join('').padStart(cells.length, '.');
      cells.forEach((cell, index) => (cell.ariaPressed = letters[index] === 'X'));
    },
  };
}
