import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { previewsOf, ROUND_DEFAULTS, RULE_SETS, shapeOf } from '@tetris-elements/engine';
import { GameLink, type PieceType } from '@tetris-elements/protocol';
import { GamePart, panelStyles } from '@tetris-elements/tetris-ui';
import { blocksAt, blockStyles, boundingBoxOf, markStyles } from '@tetris-elements/tetris-ui/blocks';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { previewStyles } from './preview.styles.js';
import { singleStyles } from './single.styles.js';

/**
 * The preview shows the pieces that come next. If the rules have hold, it also shows the held piece.
 *
 * @tag tetris-preview
 * @attr {'all' | 'next' | 'hold'} view - `all` shows both panels. `next` and `hold` show that panel alone, with its pieces stacked, and fill the height that the element is given.
 * @csspart next - The panel of the next pieces.
 * @csspart hold - The panel of the held piece.
 * @csspart caption - A panel's caption.
 * @copy tetris-board csspart block
 */
export class TetrisPreview extends GamePart {
  static override styles = [baseStyles, panelStyles, blockStyles, markStyles, previewStyles, singleStyles];

  @property({ reflect: true, useDefault: true }) view: 'all' | 'next' | 'hold' = 'all';

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ rules, next, hold, holdUsed, settings }) => [
      rules,
      settings,
      this.view !== 'hold' && next,
      ...(this.view === 'next' ? [] : [hold, holdUsed]),
    ],
  });

  protected override render(): TemplateResult {
    const { msg } = this.context.t;
    const { state } = this.link;
    const { view } = this;
    const rules = state?.rules ?? ROUND_DEFAULTS.rules;
    const length = state ? previewsOf(rules, state.settings.previews) : 1;
    // Empty places keep the panel's size while there is nothing to show.
    const next = [...Array(length)].map((_, index) => state?.next[index]);
    const nextCaption = msg('Next', {
      id: 'preview.next',
      desc: 'Caption of the coming pieces; keep it short',
    });
    const holdCaption = msg('Held', {
      id: 'preview.hold',
      desc: 'Caption of the piece put aside; keep it short',
    });
    const single = view === 'next' || view === 'hold';
    const classes = {
      single,
      both: !single,
      [rules]: true,
      marks: !!state?.settings.marks,
      used: !!state?.holdUsed,
    };
    return baseBox(
      this.context,
      html`<div class=${classMap(classes)}>
        ${view === 'hold' ? nothing : panel('next', nextCaption, next)}
        ${RULE_SETS[rules].hold && view !== 'next' ? panel('hold', holdCaption, [state?.hold]) : nothing}
      </div>`,
    );
  }
}

function panel(name: string, caption: string, pieces: (PieceType | null | undefined)[]): TemplateResult {
  const label = `${caption}: ${pieces.filter(Boolean).join(', ') || '–'}`;
  return html`<div class="panel ${name}" part=${name} role="img" aria-label=${label}>
    <p class="caption" part="caption">${caption}</p>
    <div class="places" .style=${`--_count:${pieces.length}`}>${pieces.map(place)}</div>
  </div>`;
}

function place(type: PieceType | null | undefined): TemplateResult {
  return html`<div class="blocks">
    ${type ? blocksAt(type, boundingBoxOf(shapeOf(type)).shape) : nothing}
  </div>`;
}
