import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { abbreviationCode, htmlCode } from './code.js';
import { COMMANDS, commandTexts } from './commands.js';
import { expand, type Expansion } from './expand.js';
import { emmetNames } from './messages.js';

/** The reference list. Emmet expands each example, so the list cannot disagree with `checkAnswer`. */
export function referenceDialog(t: Translator, close: () => void): TemplateResult {
  const texts = commandTexts(t);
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
  return plainDialog(t, { kind: 'reference', heading: emmetNames(t).commands, content, close });
}
