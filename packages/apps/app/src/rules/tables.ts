import { html, nothing, type TemplateResult } from 'lit';
import { ACTIONS, pointsOf, RULE_SETS, type Clear, type VariedRules } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState, KeyAction } from '@tetris-elements/protocol';
import { actionIcon, actionNames, type KeyLabels } from '@tetris-elements/tetris-ui/names';
import { icon, ICONS } from '@tetris-elements/ui/widgets';

export function gestureTable(t: Translator): TemplateResult {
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

export function table(rows: readonly (readonly [name: unknown, value: unknown])[]): TemplateResult {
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

/** The numbers come from the rules themselves, so the table is always right. */
export function scoringTable(varied: VariedRules, t: Translator): TemplateResult {
  const { msg } = t;
  const plain: Clear = { lines: 0, spin: null, backToBack: false, combo: 0, perfect: false };
  const points = (clear: Partial<Clear>): string => t.number(pointsOf(varied, { ...plain, ...clear }, 1));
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
  if (!RULE_SETS[varied.rules].feats) return table(clears);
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

/** It also tells which button a name means, as the buttons show only icons. */
export function controlTable(state: GameState, keyLabels: KeyLabels, t: Translator): TemplateResult {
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
  const buttonOf = (action: (typeof actions)[number]): unknown =>
    action === 'pause' ? icon(ICONS.pause) : action === 'restart' ? nothing : actionIcon(action);
  const keysOf = (action: KeyAction): TemplateResult[] =>
    keyLabels.ofAction(action, state, t).map((label) => html`<kbd>${label}</kbd> `);
  const heading = t.msg('Buttons and keys', {
    id: 'rules.keys',
    desc: 'Heading of the list of actions, each with its icon and its keys',
  });
  return html`<h3>
      ${state.keyboard === 'off' ? t.msg('Buttons', { id: 'rules.buttons', desc: 'Heading of the list of actions, each with its icon' }) : heading}
    </h3>
    ${table(actions.map((action) => [html`<span class="action-icon">${buttonOf(action)}</span> ${names[action]}`, keysOf(action)]))}`;
}
