import { html, nothing, type TemplateResult } from 'lit';
import { RULE_SETS, shapeOf, type PieceType } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { blocksAt, blockStyles, boxed } from '@tetris-elements/part/blocks';
import { markStyles } from '@tetris-elements/part/marks.styles';
import type { GameLink } from '@tetris-elements/protocol';
import './panels.de.js';
import { previewStyles } from './preview.styles.js';

export const styles = [blockStyles, markStyles, previewStyles];

export default class Panels {
  constructor(
    _host: unknown,
    private readonly link: GameLink,
  ) {}

  render({ msg }: Translator): TemplateResult {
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
    return html`<div class="panels ${state?.settings.marks ? 'marks' : ''} ${state?.holdUsed ? 'used' : ''}">
      ${panel('next', nextCaption, next)} ${rules.hold ? panel('hold', holdCaption, [state?.hold]) : nothing}
    </div>`;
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
