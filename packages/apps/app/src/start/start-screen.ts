import { html, nothing, type TemplateResult } from 'lit';
import { hasOwnGoal, MODES } from '@tetris-elements/engine';
import type { Coordinator, GameState } from '@tetris-elements/protocol';
import { hasScoreList } from '@tetris-elements/tetris-ui/scores';
import type { MenuItem } from '@tetris-elements/ui/widgets';
import { trademarkText } from '../messages.js';
import { figures, previews } from '../round-screen.js';
import { offersModes } from './chooser.js';
import './opponent-choice.js';
import './scores.js';
import { fieldIsEmpty } from './start-menu.js';

/** Whether the figures of the next round stand beside the field, in place of the high scores. */
function showsFigures(state: GameState): boolean {
  // A mode's own goal of lines also shows in `goalLines`, but makes no puzzle.
  const isPuzzle = MODES[state.mode].goalLines === null && (hasOwnGoal(state) || !!state.piecesLeft);
  return state.loaded || isPuzzle;
}

/** The classes by which start-screen.styles.ts chooses the layout's grid. */
export function startScreenClasses(state: GameState): Record<string, boolean> {
  return {
    'start-screen': true,
    loaded: state.loaded,
    'empty-field': fieldIsEmpty(state),
    'with-challenge': !!state.challenge,
    'with-modes': offersModes(state),
    'without-scores': !showsFigures(state) && !hasScoreList(state),
  };
}

/** What the app puts into its layout while no round runs. */
export function startScreen({ state, context }: Coordinator, items: readonly MenuItem[]): TemplateResult {
  // Without high scores, the choice of the opponent has no column, and stands on the field.
  const choosesOpponent = !hasScoreList(state) && !state.loaded && !state.fixed.includes('opponent');
  return html`<tetris-app-start-menu
      slot="overlay"
      ?wide=${startScreenClasses(state)['without-scores']}
      .items=${items}
      >${choosesOpponent ? opponentChoice(state) : nothing}</tetris-app-start-menu
    >
    ${state.loaded ? previews() : nothing} ${showsFigures(state) ? figures() : nothing}
    <tetris-app-chooser slot="setup"></tetris-app-chooser>
    <p slot="footer" class="notice" part="notice">${trademarkText(context.t)}</p>`;
}

/** The high scores are in the layout on every screen, but show only on the start screen. */
export function scores(state: GameState): TemplateResult {
  const isShown = state.status === 'ready' && !showsFigures(state) && hasScoreList(state);
  return html`<tetris-app-scores slot="scores" ?hidden=${!isShown}>
    ${isShown ? opponentChoice(state) : nothing}
  </tetris-app-scores>`;
}

function opponentChoice({ opponent }: GameState): unknown {
  return opponent?.level ? html`<tetris-app-opponent-choice></tetris-app-opponent-choice>` : nothing;
}
