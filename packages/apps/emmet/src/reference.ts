import { html, type TemplateResult } from 'lit';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { abbreviationCode, htmlCode } from './code.js';
import { COMMANDS, explanations } from './commands.js';
import { expand, type Expansion } from './expand.js';
import { names } from './names.js';
import type { Screen } from './screen.js';

/** The reference list. Emmet expands each example, so the list cannot disagree with the judge. */
export function referenceDialog({ t, open }: Screen): TemplateResult {
  const texts = explanations(t);
  const content = html`<dl part="reference">
    ${COMMANDS.map(
      ({ name, symbol, example }) =>
        html`<div>
          <dt><code dir="ltr">${symbol}</code> ${texts[name]}</dt>
          <dd class="field" dir="ltr">
            ${abbreviationCode(example)} ${htmlCode((expand(example) as Expansion).fragments)}
          </dd>
        </div>`,
    )}
  </dl>`;
  return plainDialog(t, { kind: 'reference', heading: names(t).commands, content, close: () => open(null) });
}
