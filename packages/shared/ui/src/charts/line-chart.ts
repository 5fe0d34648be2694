import { html, nothing, svg, type TemplateResult } from 'lit';

export type Point = readonly [x: number, y: number];

export interface Line {
  readonly points: readonly Point[];
  /** A `reference` is what the `main` line is compared with. It is dashed, so colour alone need not tell them apart. */
  readonly kind: 'main' | 'reference';
  /** The points that get a dot. The last is drawn larger. */
  readonly dots?: readonly Point[];
}

interface Chart {
  /** Later ones lie on top. */
  readonly lines: readonly Line[];
  /** The values at the left and right edge. */
  readonly x: readonly [left: number, right: number];
  /** The values at the bottom and top edge, which may run either way. */
  readonly y: readonly [bottom: number, top: number];
  /** What the chart says, for those who don't see it. */
  readonly text: string;
}

/** Fills its box at any size, without stretching strokes or dots. It needs `chartStyles`. */
export function lineChart({ lines, x, y, text }: Chart): TemplateResult {
  const place = (point: Point): Point => [percentOf(point[0], x), 100 - percentOf(point[1], y)];
  return html`<div class="chart" part="chart" role="img" aria-label=${text}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      ${lines.map(({ kind, points }) => stroke(kind, points.map(place)))}
    </svg>
    <svg>${lines.map(({ kind, dots = [] }) => svg`<g class=${kind}>${dots.map(place).map(dot)}</g>`)}</svg>
  </div>`;
}

function stroke(kind: Line['kind'], points: readonly Point[]): unknown {
  if (points.length < 2) return nothing;
  const path = `M${points.join('L')}`;
  const area = kind === 'main' ? svg`<path class="area" d="${path}V100H${points[0]![0]}z" />` : nothing;
  return svg`<g class=${kind}>${area}<path class="line" d=${path} /></g>`;
}

function dot([x, y]: Point, index: number, dots: readonly Point[]): TemplateResult {
  return svg`<circle cx="${x}%" cy="${y}%" r=${index === dots.length - 1 ? 4.5 : 2.5} />`;
}

/** On an axis without length, everything lies in the middle. */
function percentOf(value: number, [from, to]: readonly [number, number]): number {
  return from === to ? 50 : Math.round(((value - from) / (to - from)) * 1000) / 10;
}
