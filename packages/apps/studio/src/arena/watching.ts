import { html, nothing, type TemplateResult } from 'lit';
import {
  boutWords,
  columnNames,
  faultWords,
  printable,
  type Bout,
  type Results,
} from '@tetris-elements/arena';
import '@tetris-elements/board';
import '@tetris-elements/opponent';
import type { Presentation } from '@tetris-elements/ui/page';
import '@tetris-elements/preview';
import '@tetris-elements/replay';
import '@tetris-elements/score';
import { plainDialog } from '@tetris-elements/ui/dialogs';
import { changing } from '@tetris-elements/ui/widgets';
import { choiceField } from '../fields.js';

/** Whose rounds are on show, and which of them. */
export interface Watching {
  readonly results: Results;
  readonly entrant: number;
  readonly index: number;
}

/** The bot's first round with an error, or else its first. */
export function firstToWatch(results: Results, entrant: number): Watching {
  const own = results.bouts.flatMap(({ performances }) =>
    performances.filter((each) => each.entrant === entrant),
  );
  return {
    results,
    entrant,
    index: Math.max(
      0,
      own.findIndex(({ fault }) => fault),
    ),
  };
}

/** Any round of one bot, with what went wrong in it. */
export function watchDialog(
  { results, entrant, index }: Watching,
  context: Presentation,
  choose: (index: number) => void,
  close: () => void,
): TemplateResult {
  const { t, theme } = context;
  const { names, discipline } = results;
  const own = ({ performances }: Bout) => performances.find((performance) => performance.entrant === entrant);
  const bouts = results.bouts.filter(own);
  const options = bouts.map((bout, at) => [String(at), boutWords(bout, own(bout)!, names, t)] as const);
  const { performances, replay } = bouts[index]!;
  const [first, second] = performances.map((performance) => names[performance.entrant]!);
  const outputName = columnNames(discipline, t).output;
  const faults = performances.map(({ entrant: failed, fault, output }) => {
    if (!fault) return nothing;
    const words = second ? `${names[failed]} – ${faultWords(fault, t)}` : faultWords(fault, t);
    const printed = html`<figure>
      <figcaption class="caption">${outputName}</figcaption>
      <div class="output" tabindex="0" role="group" aria-label=${outputName}>
        <pre dir="ltr" translate="no">${changing(printable(output))}</pre>
      </div>
    </figure>`;
    return html`<p class="problem">${changing(words)}</p>
      ${output ? printed : nothing}`;
  });
  const roundChoice =
    options.length > 1
      ? choiceField(columnNames(discipline, t).round, options, String(index), (at) => choose(+at))
      : html`<p>${options[0]![1]}</p>`;
  const sides = second
    ? html`<p class="sides"><bdi>${changing(first!)}</bdi> : <bdi>${changing(second)}</bdi></p>`
    : nothing;
  const aside = second
    ? html`<tetris-opponent label=${second}></tetris-opponent>`
    : html`<tetris-score></tetris-score>`;
  const content = html`<div class="watching">
    ${roundChoice} ${faults} ${sides}
    <tetris-replay autoplay lang=${t.locale} theme=${theme} .replay=${replay}>
      <tetris-board></tetris-board>
      <tetris-preview></tetris-preview>
      ${aside}
    </tetris-replay>
  </div>`;
  return plainDialog(t, { kind: 'wide', heading: names[entrant]!, content, close });
}
