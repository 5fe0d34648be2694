import { html, type TemplateResult } from 'lit';
import type { Context } from './context.js';

export { skinStyles } from './skin.styles.js';

/** The box around all that an element shows. It carries the theme, the language and the scale. */
export function skin({ t, theme, scale }: Context, content: unknown): TemplateResult {
  // The style property, unlike the attribute, is allowed under a strict content policy.
  return html`<div
    class="skin"
    part="base"
    lang=${t.locale}
    dir=${t.dir}
    data-theme=${theme}
    .style=${`--_scale:${scale / 100}`}
  >
    ${content}
  </div>`;
}
