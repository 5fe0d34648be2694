import 'tetris-elements';
import { drawingBoard } from './drawing-board.js';

const form = document.querySelector('form');
const app = document.querySelector('tetris-app');
const board = drawingBoard(document.querySelector('#board'), 12);

/** What keeps the form from being a puzzle, or nothing. */
function problem() {
  const full = board.rows.toReversed().findIndex((row) => !row.includes('.'));
  if (full >= 0) return `Row ${full + 1} from the bottom is full. Leave a gap in it.`;
  return form.querySelector('input:invalid')?.title ?? '';
}

/** A number field also takes `1e3`, and the queue takes small letters and commas. */
function tidied(name, text) {
  if (name === 'queue') return text.toUpperCase().replace(/[ ,]/g, '');
  return Number(text) ? String(Number(text)) : text;
}

function show() {
  const message = problem();
  document.querySelector('#problem').textContent = message;
  document.querySelector('#try').disabled = message !== '';
  if (message) return void (document.querySelector('#tag').code = `<!-- ${message} -->`);

  // The form's fields are named after the attributes.
  const attributes = [...new FormData(form), ['start-board', board.rows.join(' ')]];
  const lines = [];
  app.send({ type: 'abort' });
  for (const [name, text] of attributes) {
    const value = tidied(name, text);
    if (value) {
      app.setAttribute(name, value);
      lines.push(`  ${name}="${value.replaceAll(' ', '\n               ')}"`);
    } else app.removeAttribute(name);
  }
  document.querySelector('#tag').code = `<tetris-app\n${lines.join('\n')}\n></tetris-app>`;
}

form.addEventListener('input', show);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  for (const type of ['open', 'abort', 'start']) app.send({ type });
  app.scrollIntoView({ block: 'nearest' });
});
document.querySelector('#clear').addEventListener('click', () => {
  board.rows = [];
  show();
});

board.rows = ['XX....XXXX', 'XXX..XXXXX', 'XXX..XXXXX'];
show();
