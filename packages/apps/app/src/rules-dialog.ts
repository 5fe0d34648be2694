import { html, type TemplateResult } from 'lit';
import { MODES, RULE_SETS } from '@tetris-elements/engine';
import { figureNames, goalWords, roundNames, summaries } from '@tetris-elements/tetris-ui/names';
import { hasScoreList } from '@tetris-elements/tetris-ui/scores';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { menuNames } from '@tetris-elements/ui/widgets';
import { controlTable, gestureTable, scoringTable } from './rules-tables.js';
import type { Screen } from './screen.js';
import { trademarkNotice } from './start-area.js';

/** Goal, scoring and keys of the round on show. */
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
    ${scoringTable(RULE_SETS[state.rules], t)} ${gestureTable(t)} ${controlTable(screen)}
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
      (hasScoreList(state)
        ? msg(
            'Undo takes back the last piece, as often as you like. The round then enters no high score list.',
            {
              id: 'rules.undo',
              desc: 'In the rules of the relaxed mode; Undo is the button action.undo',
            },
          )
        : msg('Undo takes back the last piece, as often as you like.', {
            id: 'rules.undo-unlisted',
            desc: 'The same, on a page without high scores',
          })),
    msg('Restart begins a new round. In a long round it asks first.', {
      id: 'rules.restart',
      desc: 'In the rules; Restart is the button action.restart',
    }),
  ].filter((point) => point !== false);
}
