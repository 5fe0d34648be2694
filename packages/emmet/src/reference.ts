import { css, html, type TemplateResult } from 'lit';
import '@tetris-elements/ui/dialog';
import { abbreviationCode, htmlCode } from './code.js';
import { COMMANDS, explanations } from './commands.js';
import { expand, type Expansion } from './expand.js';
import { names } from './names.js';
import type { Screen } from './screen.js';

/** The reference list (E6). Emmet expands each example, so the list cannot disagree with the judge. */
export function referenceDialog({ t, open }: Screen): TemplateResult {
  const texts = explanations(t);
  return html`<tetris-dialog
    class="reference"
    exportparts="dialog, dialog-heading, dialog-close"
    .t=${t}
    .heading=${names(t).commands}
    @dismiss=${() => open(null)}
  >
    <dl part="reference">
      ${COMMANDS.map(
        ({ name, symbol, example }) =>
          html`<div>
            <dt><code dir="ltr">${symbol}</code> ${texts[name]}</dt>
            <dd class="field" dir="ltr">
              ${abbreviationCode(example)} ${htmlCode((expand(example) as Expansion).pieces)}
            </dd>
          </div>`,
      )}
    </dl>
  </tetris-dialog>`;
}

export const referenceStyles = css`
  .reference {
    --_dialog-width: 50em;
  }

  .reference dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21em, 100%), 1fr));
    gap: 0.9em 1.3em;
  }

  .reference dl > div {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 0.35em;
  }

  .reference dt {
    font-size: 0.92em;
  }

  .reference dt code {
    margin-inline-end: 0.3em;
    color: var(--_highlight);
    font: 700 1.1em var(--_code-font);
  }

  .reference dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
    align-items: center;
    padding: 0.6em 0.8em;
    font-size: 0.85em;
  }

  .reference .abbreviation {
    min-width: 10ch;
    font-weight: 700;
  }
`;
