import { html, type TemplateResult } from 'lit';
import type { Presentation } from '../page/index.js';

/**
 * The box around all that an element shows. It sets the theme, the language and the scale. Its part
 * `high-contrast` lets a page reset its own colours for a player who needs that theme.
 */
export function baseBox({ t, theme, scale }: Presentation, content: unknown): TemplateResult {
  // The style property, unlike the attribute, is allowed under a strict content policy.
  return html`<div
    class="base"
    part=${theme === 'contrast' ? 'base high-contrast' : 'base'}
    lang=${t.locale}
    dir=${t.dir}
    data-theme=${theme}
    .style=${`--_scale:${scale / 100}`}
  >
    ${content}
  </div>`;
}
