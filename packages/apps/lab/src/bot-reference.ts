import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';

/** The names that a bot needs most, behind a summary. */
export function botReference({ msg }: Translator): TemplateResult {
  const entries = {
    'view.placements': msg('Every place that the piece can reach. Return one of them.', {
      id: 'lab.reference.placements',
      desc: 'Explains a name in the code',
    }),
    'placement.cells, .board, .lines, .attack, .loses': msg(
      'Where it lands, the board that it leaves, the rows that it clears and sends, and whether it ends the round.',
      { id: 'lab.reference.placement', desc: 'Explains names in the code' },
    ),
    'view.board, .piece, .next, .hold, .incoming': msg(
      'What a player sees. A board is 20 strings from the top down, with a dot for an empty cell.',
      { id: 'lab.reference.view', desc: 'Explains names in the code' },
    ),
    "import { heights, holes, roughness } from 'tetris-elements/bots'": msg(
      'Three measures, each of which takes a board.',
      { id: 'lab.reference.measures', desc: 'Explains names in the code' },
    ),
    'console.log(placement.lines)': msg(
      'Prints a value. You see it with the piece for which it was printed.',
      {
        id: 'lab.reference.log',
        desc: 'Explains a line of code',
      },
    ),
  };
  return html`<details class="reference" part="reference">
    <summary>${msg('What a bot gets', { id: 'lab.reference', desc: 'Opens a short reference' })}</summary>
    <dl>
      ${Object.entries(entries).map(
        ([code, text]) =>
          html`<dt><code class="code" dir="ltr" translate="no">${code}</code></dt>
            <dd>${text}</dd>`,
      )}
    </dl>
  </details>`;
}
