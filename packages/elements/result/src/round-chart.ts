import { html, nothing } from 'lit';
import { isRace, type ModeName } from '@tetris-elements/engine';
import { durationWords, formatDuration, str, type Translator } from '@tetris-elements/i18n';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { lineChart, type Line } from '@tetris-elements/ui/charts';
import { figureOf, type Course } from './course.js';
import type { Review } from './review.js';

interface Curve {
  readonly kind: Line['kind'];
  readonly name: string;
  readonly course: Course;
}

/** The round beside the best. Its panel is there before the lines are known, so that no button moves when they come. */
export function roundChart({ round, best }: Review, mode: ModeName, t: Translator): unknown {
  if (round === null) return nothing;
  const names = {
    reference: t.msg('Best so far', {
      id: 'result.best',
      desc: 'In a chart, the best round before this one',
    }),
    main: t.msg('This round', { id: 'result.round', desc: 'In a chart, the round that has just ended' }),
  };
  const curves: Curve[] = [];
  if (round && best) curves.push({ kind: 'reference', name: names.reference, course: best });
  if (round) curves.push({ kind: 'main', name: names.main, course: round });
  return html`<div class="panel course">${round && drawn(curves, mode, t)}</div>`;
}

function drawn(curves: readonly Curve[], mode: ModeName, t: Translator): unknown {
  const race = isRace(mode);
  const figure = figureNames(t)[figureOf(mode)];
  const ends = curves.map(({ course }) => course.at(-1)!);
  const longest = Math.max(1, ...ends.map(([time]) => time));
  const highest = Math.max(1, ...ends.map(([, value]) => value));
  const key = ({ kind, name, course }: Curve): unknown => {
    const [time, value] = course.at(-1)!;
    return html`<p class=${kind}>
      ${name} <b>${race ? formatDuration(time, t.locale) : t.number(value)}</b>
    </p>`;
  };
  return html`<p class="caption axes" aria-hidden="true">
      <span>${figure}</span><span dir="ltr">0:00 – ${formatDuration(longest)}</span>
    </p>
    ${lineChart({
      lines: curves.map(({ kind, course }) => ({ kind, points: course, dots: course.slice(-1) })),
      x: [0, longest],
      y: [0, highest],
      text: [`${figure}.`, ...curves.map((curve) => inWords(curve, t))].join(' '),
    })}
    <div class="caption keys">${curves.map(key)}</div>`;
}

function inWords({ name, course }: Curve, t: Translator): string {
  const [time, value] = course.at(-1)!;
  const [, halfway] = course.findLast(([at]) => at <= time / 2)!;
  return t.msg(str`${name}: ${halfway} at half time, ${value} after ${durationWords(time, t)}.`, {
    id: 'result.course',
    desc: 'A line of a chart in words: its name, its points or rows halfway and at the end, and its length',
  });
}
