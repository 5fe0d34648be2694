// What Rules says of a variant's pieces and speed. Its points are in the scoring table.
import { html, nothing, type TemplateResult } from 'lit';
import { fallTimeOf, MODES, RULE_SETS, shapeOf } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { blocksAt, boundingBoxOf } from '@tetris-elements/tetris-ui/blocks';
import { pieceCounts } from '@tetris-elements/tetris-ui/names';
import { table } from './tables.js';

export function bagSection({ rules, variant }: GameState, t: Translator): unknown {
  if (!variant?.bag) return nothing;
  const { msg } = t;
  const items = pieceCounts(variant.bag).map(
    ([type, count]) =>
      html`<li>
        <span class="blocks">${blocksAt(type, boundingBoxOf(shapeOf(type)).shape)}</span>
        ${t.number(count)} × ${type}
      </li>`,
  );
  return html`<h3>${msg('Pieces', { id: 'rules.bag', desc: 'Heading of the pictures of the pieces' })}</h3>
    <p>
      ${msg('The pieces are drawn from a bag, which is filled again when it is empty. It holds:', { id: 'rules.bag.holds', desc: 'Pictures of the pieces follow' })}
    </p>
    <ul class="bag ${rules}">
      ${items}
    </ul>`;
}

export function speedSection(state: GameState, t: Translator): unknown {
  const { rules, mode, variant } = state;
  if (!variant?.fallTimes || !MODES[mode].gravity) return nothing;
  const { msg } = t;
  const { length } = variant.fallTimes;
  const timeAt = (level: number): string => secondsText(fallTimeOf({ rules, ...variant }, level), t);
  const time = timeAt(state.level);
  const levelName = (level: number): string =>
    level < length
      ? msg(str`Level ${level}`, { id: 'rules.speed.level', desc: 'In the table of fall times' })
      : msg(str`From level ${level}`, { id: 'rules.speed.from', desc: 'The last line of that table' });
  const isSteady = length === 1 || RULE_SETS[rules].linesPerLevel === Infinity;
  const paragraph = (text: string): TemplateResult => html`<p>${text}</p>`;
  const content = isSteady
    ? paragraph(
        msg(str`A piece falls one row in ${time}. That stays the same for the whole round.`, {
          id: 'rules.speed.steady',
          desc: 'The placeholder is a time, such as 0.8 seconds',
        }),
      )
    : [
        paragraph(
          msg('This is how long a piece takes to fall one row:', {
            id: 'rules.speed.table',
            desc: 'A table of levels and times follows',
          }),
        ),
        table(variant.fallTimes.map((_, index) => [levelName(index + 1), timeAt(index + 1)])),
      ];
  return html`<h3>${msg('Speed', { id: 'rules.speed', desc: 'Heading: how fast the pieces fall' })}</h3>
    ${content}`;
}

function secondsText(milliseconds: number, { locale }: Translator): string {
  return (milliseconds / 1000).toLocaleString(locale, { style: 'unit', unit: 'second', unitDisplay: 'long' });
}
