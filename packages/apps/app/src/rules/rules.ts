import { html, type TemplateResult } from 'lit';
import { MODES, RULE_SETS } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { version } from '@tetris-elements/store/version';
import { blockStyles } from '@tetris-elements/tetris-ui/blocks';
import { figureNames, goalText, KeyLabels, roundNames, summaryTexts } from '@tetris-elements/tetris-ui/names';
import { hasScoreList } from '@tetris-elements/tetris-ui/scores';
import { define } from '@tetris-elements/ui/page';
import { rulesStyles } from '@tetris-elements/ui/widgets';
import { AppPart } from '../app-part.js';
import { trademarkText } from '../messages.js';
import { controlTable, gestureTable, scoringTable } from './tables.js';
import { bagSection, speedSection } from './variant.js';
import { variantStyles } from './variant.styles.js';

/**
 * The goal, the scoring and the keys of the round that the app shows.
 *
 * @internal
 * @element tetris-app-rules
 */
class Rules extends AppPart {
  static override styles = [AppPart.styles, rulesStyles, blockStyles, variantStyles];

  private readonly keyLabels = new KeyLabels(this);

  protected override render(): TemplateResult {
    const { state, t } = this;
    const names = roundNames(t);
    return html`<div class="rules" data-theme=${this.context.theme}>
      <p>
        ${t.msg('Move and turn the falling pieces to fill whole rows. A full row disappears and gives points. The round ends when the blocks reach the top.', { id: 'rules.goal', desc: 'The goal of the game' })}
      </p>
      <p><b>${names[state.rules]}:</b> ${rulesSummary(state, t)}</p>
      <p><b>${names[state.mode]}:</b> ${goalText(state, t) ?? summaryTexts(t)[state.mode]}</p>
      ${detailTexts(state, t).map((text) => html`<p>${text}</p>`)} ${bagSection(state, t)}
      ${speedSection(state, t)}
      <h3>${figureNames(t).score}</h3>
      ${scoringTable({ rules: state.rules, ...state.variant }, t)} ${gestureTable(t)}
      ${controlTable(state, this.keyLabels, t)}
      <p class="caption">${trademarkText(t)}</p>
      <p class="caption" translate="no">tetris-elements ${version}</p>
    </div>`;
  }
}

/** The usual summary names the pieces and the speed, which a variant may have changed. */
function rulesSummary({ rules, variant }: GameState, t: Translator): string {
  if (!variant) return summaryTexts(t)[rules];
  return t.msg('These rules have been changed for this round. The details are below.', {
    id: 'rules.variant.summary',
    desc: 'After the name of a rule set whose pieces, points or speed were changed',
  });
}

/** What a newcomer would not guess of these rules and this mode. */
function detailTexts(state: GameState, { msg }: Translator): string[] {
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
    MODES[state.mode].garbage > 0 &&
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
  ].filter((text) => text !== false);
}

define('tetris-app-rules', Rules);
