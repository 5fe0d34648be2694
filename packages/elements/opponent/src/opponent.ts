import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { str } from '@tetris-elements/i18n';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import {
  blocksOf,
  blockStyles,
  layerStyles,
  meter,
  meterStyles,
  Sprite,
} from '@tetris-elements/tetris-ui/blocks';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { opponentStyles } from './opponent.styles.js';

/**
 * The opponent panel shows the other player's field in the mode `versus`. A bar marks the rows that are about to
 * rise there. In any other mode the element shows nothing.
 *
 * @tag tetris-opponent
 * @attr {string} label - The opponent's name, in place of its level.
 * @csspart opponent - The panel.
 * @csspart caption - The opponent's name.
 * @copy tetris-board csspart field block
 * @csspart meter - The bar of the rows that wait.
 */
export class TetrisOpponent extends GamePart {
  static override styles = [baseStyles, blockStyles, layerStyles, meterStyles, opponentStyles];

  @property() label: string | null = null;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ rules, opponent }) => [rules, opponent?.level, opponent?.board, opponent?.incoming],
    onState: (state) => this.piece.show(state?.opponent?.piece ?? null),
  });

  private readonly piece = new Sprite();

  protected override render(): TemplateResult {
    const { context } = this;
    const { state } = this.link;
    if (!state?.opponent) return baseBox(context, nothing);
    const { level, board, incoming } = state.opponent;
    const name = this.label || opponentName(level, context.t);
    const height = board.filter((row) => /\w/.test(row)).length;
    const description = context.t.msg(str`${name}, height ${height}`, {
      id: 'opponent.field',
      desc: 'Describes the other field of a match: the opponent’s name, and how many rows its stack has',
    });
    return baseBox(
      context,
      html`<div class="panel ${state.rules}" part="opponent" role="img" aria-label=${description}>
        <p class="caption" part="caption">${dynamicText(name)}</p>
        <div class="field-box">
          <div class="field" part="field">
            <div class="blocks layer">${blocksOf(board)}</div>
            <div class="layer">${this.piece.element} ${meter(incoming)}</div>
          </div>
        </div>
      </div>`,
    );
  }
}
