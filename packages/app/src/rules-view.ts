import { html, nothing, type TemplateResult } from 'lit';
import { ACTIONS, MODES, RULE_SETS, type Clear, type RuleSet } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import type { KeyAction } from '@tetris-elements/protocol';
import { actionNames, figureNames, goalWords, roundNames, summaries } from '@tetris-elements/tetris-ui/names';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { menuNames } from '@tetris-elements/ui/widgets';
import type { Screen } from './screen.js';
import { trademarkNotice } from './start-area.js';

/** Goal, scoring and keys of the round on show (U9). */
export function rulesDialog(screen: Screen): TemplateResult {
  const { state, t } = screen;
  const { msg } = t;
  const names = roundNames(t);
  const content = html` <p>
      ${msg('Move and turn the falling pieces to fill whole rows. A full row disappears and gives points. The round ends when the blocks reach the top.', { id: 'rules.goal', desc: 'The goal of the game' })}
    </p>
    <p><b>${names[state.rules]}:</b> ${summaries(t)[state.rules]}</p>
    <p><b>${names[state.mode]}:</b> ${goalWords(state, t) ?? summaries(t)[state.mode]}</p>
    ${finePoints(screen).map((point) => html`<p>${point}</p>`)}
    <h3>${figureNames(t).score}</h3>
    ${scoring(RULE_SETS[state.rules], t)} ${gestures(t)} ${state.keyboard === 'off' ? nothing : keys(screen)}
    <p class="caption">${trademarkNotice(t)}</p>`;
  return plainDialog(t, { kind: 'rules', heading: menuNames(t).rules, content, close: screen.close });
}

/** What a newcomer would not guess of these rules and this mode. */
function finePoints({ state, t: { msg } }: Screen): string[] {
  const rules = RULE_SETS[state.rules];
  return [
    !rules.turnsWhileResting &&
      msg('A piece that has landed can still slide, but no longer turn.', {
        id: 'rules.landed',
        desc: 'In the rules',
      }),
    rules.hold &&
      msg(
        'Hold puts the piece aside, and brings back the one that you put there before. That works once for each piece.',
        { id: 'rules.hold', desc: 'In the rules; Hold is the button action.hold' },
      ),
    rules.halfTurn &&
      msg('The half turn puts the piece upside down with one press.', {
        id: 'rules.half-turn',
        desc: 'In the rules',
      }),
    state.mode === 'dig' &&
      msg(
        'Each grey row has one gap. Fill it, and more rows rise from below until all are gone. The fastest time wins.',
        {
          id: 'rules.dig',
          desc: 'In the rules of the dig mode',
        },
      ),
    MODES[state.mode].match &&
      msg(
        'You and the computer get the same pieces. Clear two, three or four rows at once to send it 1, 2 or 4 grey rows; clears in a row and T-spins send more. The red bar shows the rows that wait for you. Your own attacks cancel them, and they rise when a piece clears nothing. Whoever reaches the top loses.',
        { id: 'rules.versus', desc: 'In the rules of the versus mode' },
      ),
    !MODES[state.mode].gravity &&
      msg('To set a piece down, drop it, or move it down once more when it has landed.', {
        id: 'rules.set-down',
        desc: 'In the rules of the relaxed mode',
      }),
    state.undoable !== null &&
      msg('Undo takes back the last piece, as often as you like. The round then enters no high score list.', {
        id: 'rules.undo',
        desc: 'In the rules of the relaxed mode; Undo is the button action.undo',
      }),
    msg('Restart begins a new round. In a long round it asks first.', {
      id: 'rules.restart',
      desc: 'In the rules; Restart is the button action.restart',
    }),
  ].filter((point) => point !== false);
}

function gestures(t: Translator): TemplateResult {
  const { msg } = t;
  const names = actionNames(t);
  return html`<h3>
      ${msg('On a touch screen', { id: 'rules.touch', desc: 'Heading of the list of gestures' })}
    </h3>
    ${table([
      [
        msg('Move', { id: 'rules.move', desc: 'What dragging does to the piece' }),
        msg('Drag on the field', { id: 'rules.drag', desc: 'A gesture' }),
      ],
      [names['rotate-right'], msg('Tap', { id: 'rules.tap', desc: 'A gesture' })],
      [names['hard-drop'], msg('Flick down', { id: 'rules.flick', desc: 'A gesture' })],
    ])}`;
}

function table(rows: readonly (readonly [name: string, value: unknown])[]): TemplateResult {
  return html`<table>
    ${rows.map(
      ([name, value]) =>
        html`<tr>
          <th scope="row">${name}</th>
          <td>${value}</td>
        </tr>`,
    )}
  </table>`;
}

/** The numbers come from the rules themselves, so they cannot drift apart. */
function scoring(rules: RuleSet, t: Translator): TemplateResult {
  const { msg } = t;
  const plain: Clear = { lines: 0, spin: null, backToBack: false, combo: 0, perfect: false };
  const points = (clear: Partial<Clear>): string => t.number(rules.points({ ...plain, ...clear }, 1));
  const byLines = (counts: number[], spin: Clear['spin']): string =>
    counts.map((lines) => points({ lines, spin })).join(' · ');
  const rowsName = (lines: number): string =>
    lines === 1
      ? msg(str`${lines} row`, { id: 'rules.rows.one', desc: 'Rows cleared at once, in the scoring table' })
      : msg(str`${lines} rows`, {
          id: 'rules.rows.other',
          desc: 'Rows cleared at once, in the scoring table',
        });
  const clears = [1, 2, 3, 4].map((lines) => [rowsName(lines), points({ lines })] as const);
  if (!rules.feats) return table(clears);
  return html`${table([
      ...clears,
      [
        msg('T-spin, 0 to 3 rows', { id: 'rules.spin', desc: 'In the scoring table' }),
        byLines([0, 1, 2, 3], 'full'),
      ],
      [
        msg('Mini T-spin, 0 to 2 rows', { id: 'rules.mini', desc: 'In the scoring table' }),
        byLines([0, 1, 2], 'mini'),
      ],
    ])}
    <p>
      ${msg('Points are multiplied by the level, which rises every ten rows. A T-spin is a T turned into a tight spot. There are extra points for difficult clears in a row, for combos, for an empty field and for dropping.', { id: 'rules.feats', desc: 'Under the scoring table of the modern rules' })}
    </p>`;
}

function keys(screen: Screen): TemplateResult {
  const { state, t } = screen;
  const names = actionNames(t);
  const { hold, halfTurn } = RULE_SETS[state.rules];
  const offered: Partial<Record<KeyAction, boolean>> = {
    hold,
    'rotate-180': halfTurn,
    undo: state.undoable !== null,
    hint: state.hintable,
  };
  const actions = ([...ACTIONS, 'undo', 'hint', 'pause', 'restart'] as const).filter(
    (action) => offered[action] ?? true,
  );
  const keysOf = (action: (typeof actions)[number]): TemplateResult[] =>
    screen.keysFor(action).map((label) => html`<kbd>${label}</kbd> `);
  return html`<h3>${t.msg('Keys', { id: 'rules.keys', desc: 'Heading of the list of keys' })}</h3>
    ${table(actions.map((action) => [names[action], keysOf(action)]))}`;
}
