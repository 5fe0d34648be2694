import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { isRace } from '@tetris-elements/engine';
import { nextTask } from '@tetris-elements/engine/slices';
import { durationText, formatDuration, str, type Translator } from '@tetris-elements/i18n';
import type { Coordinator } from '@tetris-elements/protocol';
import type { Score, TopList } from '@tetris-elements/store';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { ReplayChecker } from '@tetris-elements/tetris-ui/replays';
import { currentEntryOf, lastRoundOf, listFor } from '@tetris-elements/tetris-ui/scores';
import { lineChart, type Line } from '@tetris-elements/ui/charts';
import { InternalElement } from '@tetris-elements/ui/element';
import { define, whileConnected } from '@tetris-elements/ui/page';
import { curveOf, figureOf, type Curve } from './curve.js';
import { roundChartStyles } from './round-chart.styles.js';

interface NamedLine extends Line {
  readonly name: string;
}

/**
 * Draws the round that has ended beside the best round before it. Each round needs a new element.
 *
 * @element tetris-round-chart
 * @fires best-found - The list had a score before this round.
 */
class RoundChart extends InternalElement {
  static override styles = [InternalElement.styles, roundChartStyles];

  @property({ attribute: false }) game!: Coordinator;

  /** Undefined while it is computed, and null for a round without a replay. */
  @state() private round?: Curve | null;
  /** Also undefined if the best score has no valid replay. */
  @state() private best?: Curve;

  constructor() {
    super();
    whileConnected(this, (signal) => void this.computeCurves(signal));
  }

  /** The panel is there before the lines are known, so that no button moves when they arrive. */
  protected override render(): unknown {
    const { round } = this;
    return round === null
      ? nothing
      : html`<div class="panel round-chart">${round && this.chart(round)}</div>`;
  }

  private chart(round: Curve): TemplateResult {
    const { t, best } = this;
    const { mode } = this.game.state;
    const bestName = t.msg('Best so far', {
      id: 'result.best',
      desc: 'In a chart, the best round before this one',
    });
    const name = t.msg('This round', {
      id: 'result.round',
      desc: 'In a chart, the round that has just ended',
    });
    const lines: NamedLine[] = [{ kind: 'main', name, points: round, dots: round.slice(-1) }];
    if (best) lines.unshift({ kind: 'reference', name: bestName, points: best, dots: best.slice(-1) });
    const figure = figureNames(t)[figureOf(mode)];
    const ends = lines.map(({ points }) => points.at(-1)!);
    const longest = Math.max(1, ...ends.map(([time]) => time));
    const highest = Math.max(1, ...ends.map(([, value]) => value));
    const legendEntry = ({ kind, name, points }: NamedLine): TemplateResult => {
      const [time, value] = points.at(-1)!;
      return html`<p class=${kind}>
        ${name} <b>${isRace(mode) ? formatDuration(time, t.locale) : t.number(value)}</b>
      </p>`;
    };
    const text = [`${figure}.`, ...lines.map((line) => lineText(line, t))].join(' ');
    return html`<p class="caption axes" aria-hidden="true">
        <span>${figure}</span><span dir="ltr">0:00 – ${formatDuration(longest)}</span>
      </p>
      ${lineChart({ lines, x: [0, longest], y: [0, highest], text })}
      <div class="caption legend">${lines.map(legendEntry)}</div>`;
  }

  /** The replays are played again in slices, so that input never waits. */
  private async computeCurves(signal: AbortSignal): Promise<void> {
    const checker = new ReplayChecker();
    signal.addEventListener('abort', () => checker.stop());
    await nextTask();
    if (signal.aborted) return;
    const { game } = this;
    const list = listFor(game, game.state);
    // A replay has no best to beat, and a page's own round doesn't compare with free play.
    const hasComparison = lastRoundOf(game) && !game.state.task;
    const findingBest = hasComparison ? this.findBest(list, signal) : undefined;
    // The round's own line doesn't wait for a slow score store.
    await checker.check(game.replay, (checked) => (this.round = checked.ok ? curveOf(checked.value) : null));
    const best = await findingBest;
    if (!best?.hasReplay || signal.aborted) return;
    const replay = await list.readReplay(best).catch(() => undefined);
    if (signal.aborted) return;
    await checker.check(replay, (checked) => (this.best = checked.ok ? curveOf(checked.value) : undefined));
  }

  /** The token leaves out this round, whether or not it is stored yet. The name entry reports a failing storage. */
  private async findBest(list: TopList, signal: AbortSignal): Promise<Score | undefined> {
    const ownToken = currentEntryOf(this.game)?.token;
    const scores = await list.read().catch(() => []);
    const best = scores.find(({ token }) => !ownToken || token !== ownToken);
    if (best && !signal.aborted) this.dispatchEvent(new Event('best-found'));
    return best;
  }
}

define('tetris-round-chart', RoundChart);

function lineText({ name, points }: NamedLine, t: Translator): string {
  const [time, value] = points.at(-1)!;
  const [, halfway] = points.findLast(([at]) => at <= time / 2)!;
  return t.msg(str`${name}: ${halfway} at half time, ${value} after ${durationText(time, t)}.`, {
    id: 'result.course',
    desc: 'A line of a chart in words: its name, its points or rows halfway and at the end, and its length',
  });
}
