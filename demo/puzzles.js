import 'tetris-elements';
import { drawingBoard } from './drawing-board.js';
import { adviceOn } from './puzzle-advice.js';
import './site/code-sample.js';
import { keepDraft, readDraft } from './site/drafts.js';
import { say, translatePage } from './site/language.js';

const BOARD_HEIGHT = 12;
const FIRST_BOARD = 'XX....XXXX XXX..XXXXX XXX..XXXXX';

/** Without these the level would be the player's setting, and any piece past the queue would be chance. */
const SAME_FOR_EVERYONE = { 'start-level': '1', seed: 'puzzle' };

translatePage('puzzles.html');

const form = document.querySelector('form');
const app = document.querySelector('tetris-app');
const board = drawingBoard(document.querySelector('#board'), BOARD_HEIGHT);

/** What keeps the form from being a puzzle, or nothing. */
function problem() {
  const full = board.rows.toReversed().findIndex((row) => !row.includes('.'));
  if (full >= 0) {
    return say(
      `Row ${full + 1} from the bottom is full. Leave a gap in it.`,
      `Reihe ${full + 1} von unten ist voll. Lass eine Lücke darin.`,
    );
  }
  return form.querySelector('input:invalid')?.title ?? '';
}

/** A number field also takes `1e3`, and the queue takes small letters and commas. */
function tidied(name, text) {
  if (name === 'queue') return text.toUpperCase().replace(/[ ,]/g, '');
  return Number(text) ? String(Number(text)) : text;
}

/** @returns {Record<string, string>} The work as it was typed. The form's fields are named after the attributes. */
const draft = () => ({ ...Object.fromEntries(new FormData(form)), 'start-board': board.rows.join(' ') });

function openDraft() {
  const { 'start-board': rows = FIRST_BOARD, ...values } = readDraft('puzzle');
  board.rows = (rows.match(/[.X]{10}/g) ?? []).slice(-BOARD_HEIGHT);
  for (const field of form.querySelectorAll('[name]')) {
    field.value = values[field.name] ?? field.value;
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  }
}

function keepAndShow() {
  keepDraft('puzzle', draft());
  show();
}

function show() {
  const message = problem();
  document.querySelector('#problem').textContent = message;
  document.querySelector('#try').disabled = message !== '';
  document.querySelector('#advice').textContent = '';
  if (message) return void (document.querySelector('#tag').code = `<!-- ${message} -->`);

  const lines = [];
  app.send({ type: 'abort' });
  for (const [name, text] of Object.entries({ ...SAME_FOR_EVERYONE, ...draft() })) {
    const value = tidied(name, text);
    if (value) {
      app.setAttribute(name, value);
      lines.push(`  ${name}="${value.replaceAll(' ', '\n               ')}"`);
    } else app.removeAttribute(name);
  }
  document.querySelector('#tag').code = `<tetris-app\n${lines.join('\n')}\n></tetris-app>`;
  document.querySelector('#advice').textContent = adviceOn({
    rows: board.rows,
    queue: app.queue ?? '',
    goal: app.goalLines,
    limit: app.pieceLimit ?? Infinity,
  });
}

form.addEventListener('input', keepAndShow);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  for (const type of ['open', 'abort', 'start']) app.send({ type });
  app.scrollIntoView({ block: 'nearest' });
});
document.querySelector('#clear').addEventListener('click', () => {
  board.rows = [];
  keepAndShow();
});

openDraft();
show();
