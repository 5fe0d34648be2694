import { html, svg, type TemplateResult } from 'lit';
import type { Move } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { faultsName } from '@tetris-elements/tetris-ui/stats';

/** The slider is divided into this many segments. The marks of one kind in one segment are drawn as one. */
export const SEGMENTS = 48;

/** Each kind has a shape of its own, drawn around its centre, and its own height on the slider. */
const KINDS = {
  clear: { shape: 'M-2-5h4V5h-4z', y: '22%', countIn: ({ lock }: Move) => lock.lines },
  hole: { shape: 'M-3 0a3 3 0 0 0 6 0 3 3 0 0 0-6 0', y: '73%', countIn: ({ newHoles }: Move) => newHoles },
  fault: { shape: 'M0-4l4.5 8h-9z', y: '92%', countIn: ({ fault }: Move) => (fault ? 1 : 0) },
};
type Kind = keyof typeof KINDS;
const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** The marks for a slider that is `length` milliseconds long. */
export function marks(moves: readonly Move[], length: number): TemplateResult {
  return html`<svg class="marks" part="marks" aria-hidden="true">
    ${KIND_NAMES.map((kind) => marksOf(kind, moves, length))}
  </svg>`;
}

/** What the shapes mean and how many of each there are, which also describes the marks to a screen reader. */
export function legend(moves: readonly Move[], t: Translator): TemplateResult {
  const names: Record<Kind, string> = {
    clear: t.msg('Cleared rows', { id: 'replay.clears', desc: 'In the legend of a replay’s slider' }),
    hole: t.msg('New holes', { id: 'replay.holes', desc: 'Empty cells that a piece has covered' }),
    fault: faultsName(t),
  };
  const entry = (kind: Kind): TemplateResult => {
    const total = moves.reduce((sum, move) => sum + KINDS[kind].countIn(move), 0);
    return html`<span>${markIcon(kind)} ${names[kind]} <b>${t.number(total)}</b> </span>`;
  };
  return html`<p class="legend" id="legend" part="legend">${KIND_NAMES.map(entry)}</p>`;
}

export function markIcon(kind: Kind): TemplateResult {
  return html`<svg class="shape" viewBox="-6 -6 12 12" aria-hidden="true">
    <path class=${kind} d=${KINDS[kind].shape} />
  </svg>`;
}

/** A mark that stands for more is larger. */
function marksOf(kind: Kind, moves: readonly Move[], length: number): TemplateResult[] {
  const { shape, y, countIn } = KINDS[kind];
  const segments = new Map<number, { at: number; count: number }>();
  for (const move of moves.filter((each) => countIn(each) > 0)) {
    const segment = Math.min(SEGMENTS - 1, Math.floor((move.at / length) * SEGMENTS));
    const { at = move.at, count = 0 } = segments.get(segment) ?? {};
    segments.set(segment, { at, count: count + countIn(move) });
  }
  const found = [...segments.values()];
  const most = Math.max(...found.map(({ count }) => count));
  return found.map(
    ({ at, count }) => svg`<svg x="${(at / length) * 100}%" y=${y}>
      <path class=${kind} d=${shape} transform="scale(${0.6 + (0.4 * count) / most})" />
    </svg>`,
  );
}
