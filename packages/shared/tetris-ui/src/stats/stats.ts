import { html, type TemplateResult } from 'lit';
import { RULE_SETS, type Stats } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import type { GameState } from '@tetris-elements/protocol';
import { dynamicText } from '@tetris-elements/ui/widgets';

type RoundStats = Pick<GameState, 'stats' | 'rules'>;

interface Figure {
  readonly part: string;
  readonly name: string;
  readonly shortName: string;
  readonly value: string;
}

/** The four figures and the clears by kind. It needs `statsStyles`. */
export function fullStats(t: Translator, round: RoundStats): TemplateResult {
  return html`<div class="panel stats" part="stats">
    <dl class="rates">${figuresOf(round.stats, t).map((figure) => stat(figure, figure.name))}</dl>
    ${clearBars(round, t)}
  </div>`;
}

/** The four figures, for a narrow column. It needs `statsStyles`. */
export function compactStats(t: Translator, { stats }: RoundStats): TemplateResult {
  const caption = ({ name, shortName }: Figure): TemplateResult =>
    html`<span aria-hidden="true" title=${name}>${shortName}</span
      ><span class="visually-hidden">${name}</span>`;
  return html`<div class="panel stats compact" part="stats">
    <dl class="rates">${figuresOf(stats, t).map((figure) => stat(figure, caption(figure)))}</dl>
  </div>`;
}

export function faultsName({ msg }: Translator): string {
  return msg('Finesse faults', { id: 'stats.faults', desc: 'Pieces placed with more presses than needed' });
}

function stat({ part, value }: Figure, caption: unknown): TemplateResult {
  return html`<div part="stat ${part}">
    <dt class="caption" part="caption">${caption}</dt>
    <dd part="value" translate="no">${dynamicText(value)}</dd>
  </div>`;
}

function figuresOf(stats: Stats, t: Translator): Figure[] {
  const { msg } = t;
  const decimal = (value: number, digits: number): string =>
    value.toLocaleString(t.locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return [
    {
      part: 'speed',
      name: msg('Pieces a second', { id: 'stats.speed', desc: 'Caption of a figure' }),
      shortName: msg('Pieces/s', { id: 'stats.speed-short', desc: 'Pieces a second, in 12 letters at most' }),
      value: decimal(stats.piecesPerSecond, 2),
    },
    {
      part: 'keys',
      name: msg('Keys a piece', { id: 'stats.keys', desc: 'Caption of a figure: presses for each piece' }),
      shortName: msg('Keys/piece', { id: 'stats.keys-short', desc: 'Keys a piece, in 12 letters at most' }),
      value: decimal(stats.keysPerPiece, 2),
    },
    {
      part: 'faults',
      name: faultsName(t),
      shortName: msg('Faults', { id: 'stats.faults-short', desc: 'Finesse faults, in 12 letters at most' }),
      value: t.number(stats.finesseFaults),
    },
    {
      part: 'attack',
      name: msg('Attack a minute', {
        id: 'stats.attack',
        desc: 'Rows that the clears would send to an opponent',
      }),
      shortName: msg('Attack/min', {
        id: 'stats.attack-short',
        desc: 'Attack a minute, in 12 letters at most',
      }),
      value: decimal(stats.attackPerMinute, 1),
    },
  ];
}

function clearBars({ stats: { clears }, rules }: RoundStats, t: Translator): TemplateResult {
  const most = Math.max(1, ...Object.values(clears));
  const kinds = Object.entries(clearNames(t)) as [keyof Stats['clears'], string][];
  return html`<dl class="clears" part="clears">
    ${kinds
      .filter(([kind]) => RULE_SETS[rules].feats || (kind !== 'tSpin' && kind !== 'perfect'))
      .map(
        ([kind, name]) =>
          html`<div .style=${`--_share: ${clears[kind] / most}`}>
            <dt class="caption">${name}</dt>
            <dd translate="no">${dynamicText(t.number(clears[kind]))}</dd>
          </div>`,
      )}
  </dl>`;
}

function clearNames({ msg }: Translator): Record<keyof Stats['clears'], string> {
  return {
    single: msg('Single', { id: 'stats.single', desc: 'Caption of how often one row was cleared' }),
    double: msg('Double', { id: 'stats.double', desc: 'Caption of how often two rows were cleared at once' }),
    triple: msg('Triple', {
      id: 'stats.triple',
      desc: 'Caption of how often three rows were cleared at once',
    }),
    four: msg('Tetris', { id: 'stats.four', desc: 'Caption of how often four rows were cleared at once' }),
    tSpin: msg('T-spin', { id: 'stats.spin', desc: 'Caption of how many T-spins cleared rows' }),
    perfect: msg('Perfect', {
      id: 'stats.perfect',
      desc: 'Caption of how often a clear left the field empty',
    }),
  };
}
