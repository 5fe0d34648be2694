import { html, nothing, type TemplateResult } from 'lit';
import { RULE_SETS, shapeOf } from '@tetris-elements/engine';
import { GameLink, type PieceType } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { blocksAt, blockStyles, boxed, markStyles } from '@tetris-elements/tetris-ui/blocks';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { previewStyles } from './preview.styles.js';

/**
 * The next pieces and, where the rules have hold, the held one.
 *
 * @tag tetris-preview
 * @csspart next - The panel of the next pieces.
 * @csspart hold - The panel of the held piece.
 * @csspart caption - A panel's caption.
 * @csspart block - Any block. Each is also `block-i`, `block-o` and so on.
 */
export class TetrisPreview extends GamePart {
  static override styles = [skinStyles, blockStyles, markStyles, previewStyles];

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ rules, next, hold, holdUsed, settings }) => [rules, next, hold, holdUsed, settings.marks],
  });

  protected override render(): TemplateResult {
    const { msg } = this.context.t;
    const { state } = this.link;
    const rules = RULE_SETS[state?.rules ?? 'bib'];
    // Empty places keep the panel's size while there is nothing to show.
    const next = Array.from({ length: rules.previews }, (_, index) => state?.next[index]);
    const nextCaption = msg('Next', {
      id: 'preview.next',
      desc: 'Caption of the coming pieces; keep it short',
    });
    const holdCaption = msg('Held', {
      id: 'preview.hold',
      desc: 'Caption of the piece put aside; keep it short',
    });
    return skin(
      this.context,
      html`<div class="panels ${state?.settings.marks ? 'marks' : ''} ${state?.holdUsed ? 'used' : ''}">
        ${panel('next', nextCaption, next)}
        ${rules.hold ? panel('hold', holdCaption, [state?.hold]) : nothing}
      </div>`,
    );
  }
}

function panel(name: string, caption: string, pieces: (PieceType | null | undefined)[]): TemplateResult {
  const label = `${caption}: ${pieces.filter(Boolean).join(', ') || '–'}`;
  return html`<div class="panel ${name}" part=${name} role="img" aria-label=${label}>
    <p class="caption" part="caption">${caption}</p>
    <div class="places">
      ${pieces.map(
        (type) =>
          html`<div class="blocks">${type ? blocksAt(type, boxed(shapeOf(type)).shape) : nothing}</div>`,
      )}
    </div>
  </div>`;
}
