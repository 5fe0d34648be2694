import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameState } from '@tetris-elements/protocol';
import { roundNames } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, menu, type MenuItem } from '@tetris-elements/ui/widgets';
import { AppPart } from '../app-part.js';
import { startMenuStyles } from './start-menu.styles.js';

export function fieldIsEmpty({ board }: GameState): boolean {
  return !board.some((row) => /\w/.test(row));
}

/**
 * The buttons on the field while no round runs.
 *
 * @internal
 * @element tetris-app-start-menu
 * @attr {boolean} wide - The box around the field has the card's whole width.
 * @slot - Replaces the names of the chosen rules and mode.
 */
class StartMenu extends AppPart {
  static override styles = [AppPart.styles, startMenuStyles];

  @property({ attribute: false }) items: readonly MenuItem[] = [];

  /** Moves the focus to Start. */
  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.renderRoot.querySelector('button')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { state, context } = this;
    const names = roundNames(this.t);
    const chosenRound = html`<p class="chosen-round" part="billing">
      <span>${dynamicText(names[state.rules])}</span>
      <b part="billing-mode">${dynamicText(names[state.mode])}</b>
    </p>`;
    const isEmpty = fieldIsEmpty(state);
    return html`<div
      class="overlay ${isEmpty ? 'on-empty-field' : 'above-blocks'} ${context.theme}"
      part="start-area"
    >
      <slot>${isEmpty ? chosenRound : nothing}</slot> ${menu(this.items)}
    </div>`;
  }
}

define('tetris-app-start-menu', StartMenu);
