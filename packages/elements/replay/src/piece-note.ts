import { html, nothing, svg, type TemplateResult } from 'lit';
import type { FinesseInput, Move } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { markIcon } from './marks.js';

const INPUT_ICONS: Record<FinesseInput | 'hard-drop', string> = {
  left: ICONS.back,
  right: 'M5 12h14M13 6l6 6-6 6',
  'left-wall': 'M21 12H8M14 6l-6 6 6 6M4 5v14',
  'right-wall': 'M3 12h13M10 6l6 6-6 6M20 5v14',
  'rotate-left': ICONS.again,
  'rotate-right': 'M20 4v5h-5M19.5 9a8 8 0 1 0 .2 5',
  'rotate-180': 'M5 19v-8a6 6 0 0 1 12 0v8M13 15l4 4 4-4',
  'hard-drop': 'M12 3v13M6 10l6 6 6-6M5 20h14',
};

/** Says which piece is in play and what its lock does. For a finesse fault, it shows the shorter inputs. */
export function pieceNote(moves: readonly Move[], locked: number, t: Translator): TemplateResult {
  const move = moves[locked]!;
  const { msg } = t;
  const count = msg(str`Piece ${locked + 1} of ${moves.length}`, {
    id: 'replay.piece',
    desc: 'Where a paused replay stands',
  });
  const clears = msg('clears', { id: 'replay.will-clear', desc: 'After “Piece 3 of 9”: it completes a row' });
  const covers = msg('makes a hole', { id: 'replay.will-cover', desc: 'After “Piece 3 of 9”' });
  return html`<p class=${move.fault ? 'visually-hidden' : ''}>
      <b>${dynamicText(count)}</b>
      ${move.lock.lines ? html`<span>${markIcon('clear')} ${clears}</span>` : nothing}
      ${move.newHoles ? html`<span>${markIcon('hole')} ${covers}</span>` : nothing}
    </p>
    ${move.fault && faultNote(move, move.fault, t)}`;
}

function faultNote(
  move: Move,
  { presses, shortest }: NonNullable<Move['fault']>,
  t: Translator,
): TemplateResult {
  const names = inputNames(t);
  const text = t.msg(str`Presses: ${presses}, needed: ${shortest.length}`, {
    id: 'replay.fault',
    desc: 'A finesse fault. The shorter inputs follow',
  });
  const input = (name: keyof typeof INPUT_ICONS): TemplateResult =>
    html`<kbd role="img" aria-label=${names[name]} title=${names[name]}>${icon(INPUT_ICONS[name])}</kbd>`;
  const inputs = shortest.length ? shortest.map(input) : input('hard-drop');
  return html`<div class="fault-note" part="fault">
    <p>${markIcon('fault')} ${dynamicText(text)}</p>
    <p dir="ltr">${inputs}${landingPicture(move)}</p>
  </div>`;
}

/** The piece in the columns where it lands. */
function landingPicture({ lock: { piece } }: Move): TemplateResult {
  const bottom = Math.max(...piece.cells.map(([, y]) => y));
  return html`<svg class="target" viewBox="0 0 10 4" aria-hidden="true">
    <path d="M1 0v4h1V0zm2 0v4h1V0zm2 0v4h1V0zm2 0v4h1V0zm2 0v4h1V0z" />
    ${piece.cells.map(([x, y]) => svg`<rect x=${x} y=${y - bottom + 3} width="1" height="1" />`)}
  </svg>`;
}

function inputNames(t: Translator): Record<keyof typeof INPUT_ICONS, string> {
  return {
    ...actionNames(t),
    'left-wall': t.msg('Hold left to the wall', {
      id: 'replay.left-wall',
      desc: 'An input: the key stays down',
    }),
    'right-wall': t.msg('Hold right to the wall', {
      id: 'replay.right-wall',
      desc: 'An input: the key stays down',
    }),
  };
}
