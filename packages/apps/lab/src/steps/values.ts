import { html, type TemplateResult } from 'lit';
import { heights, holes, roughness, type BotPlacement, type BotView } from '@tetris-elements/bots';
import { placementFromAnswer } from '@tetris-elements/bots/hosting';
import { str, type Translator } from '@tetris-elements/i18n';
import type { Move } from '../run/types.js';

/** The index in the view's placements of the one that a move has chosen. */
export function indexIn({ placements }: BotView, move: Move | undefined): number | undefined {
  return move?.placement && placements.indexOf(placementFromAnswer(move.placement, placements));
}

/** Values as text, by their names. */
export type Values = Readonly<Record<string, string>>;

/** What the pupil's code sees of a placement, under the names that the code uses. */
export function valuesOf({ lines, loses, board, cells, hold, spin }: BotPlacement): Values {
  return {
    lines: String(lines),
    loses: String(loses),
    'holes(board)': String(holes(board)),
    'roughness(board)': String(roughness(board)),
    'heights(board)': `[${heights(board).join(', ')}]`,
    cells: `[${cells.map(([x, y]) => `[${x},${y}]`).join(', ')}]`,
    // These two tell apart placements that have the same cells.
    ...(hold && { hold: 'true' }),
    ...(spin && { spin: `"${spin}"` }),
  };
}

/** For each name, the longest value among the placements. */
export function longestValues(placements: readonly BotPlacement[]): Values {
  const longest: Record<string, string> = {};
  for (const [name, value] of placements.flatMap((placement) => Object.entries(valuesOf(placement)))) {
    if (value.length > (longest[name]?.length ?? 0)) longest[name] = value;
  }
  return longest;
}

/** @param others A value that differs from these is marked. */
export function valueList(values: Values, others = values): TemplateResult {
  return html`<dl class="values code" translate="no" dir="ltr">
    ${Object.entries(values).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${others[name] === value ? value : html`<mark>${value}</mark>`}</dd>
        </div>`,
    )}
  </dl>`;
}

export function placementName(index: number): string {
  return `placements[${index}]`;
}

export function chosenText({ msg }: Translator): string {
  return msg('chosen', { id: 'lab.steps.chosen', desc: 'Marks the placement that the bot has returned' });
}

/** A placement for a screen reader. */
export function placementText(
  placement: BotPlacement,
  index: number,
  isChosen: boolean,
  t: Translator,
): string {
  const columns = placement.cells.map(([x]) => x);
  const place = t.msg(str`${placement.type} from x = ${Math.min(...columns)} to ${Math.max(...columns)}`, {
    id: 'lab.steps.place',
    desc: 'For screen readers: the letter of a piece, and its first and last column',
  });
  const name = isChosen ? `${placementName(index)}, ${chosenText(t)}` : placementName(index);
  return `${name}: ${place}`;
}
