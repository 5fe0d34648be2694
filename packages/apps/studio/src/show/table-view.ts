import { html, nothing, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import { nameOf, type SceneContext, type View } from './scene.js';
import type { Place, Race } from './show.js';

/** The most characters of a result that fit into one line. */
const ONE_LINE = 30;

export function standingsView(context: SceneContext, { title, standings, qualified }: Race): View {
  const heading = context.t.msg(str`Standings · ${title}`, {
    id: 'studio.show.standings',
    desc: 'Heading of the table after a race. The placeholder is such as “Round 2 of 5”',
  });
  return placesView(context, heading, standings, qualified);
}

export function tableView(context: SceneContext): View {
  const heading = context.t.msg('Final standings', {
    id: 'studio.show.table',
    desc: 'Heading of the last table',
  });
  return placesView(context, heading, context.show.places);
}

function placesView(
  { t, show, size }: SceneContext,
  heading: string,
  places: readonly Place[],
  qualified: readonly number[] = [],
): View {
  // Each further column also makes room for more rows, because the text gets smaller.
  const wanted = [8, 18, 36, 64].filter((count) => places.length > count).length + 1;
  const columns = Math.max(1, Math.min(wanted, Math.floor(size.width / 190)));
  const rows = Math.ceil(places.length / columns);
  const qualifiedText = t.msg('Qualified', {
    id: 'studio.show.qualified',
    desc: 'Marks who goes on to the duels',
  });
  const row = ({ competitor, place, result }: Place, index: number): TemplateResult => {
    const goesOn = qualified.includes(competitor);
    return html`<div
      role="row"
      class=${goesOn ? 'qualified' : ''}
      .style=${`--_order:${index / places.length}`}
    >
      <b role="cell" class="medal" data-place=${place ?? nothing}>${place ? t.number(place) : '–'}</b>
      <span role="rowheader">${nameOf(show.names[competitor]!)}</span>
      <span role="cell" class="result">
        ${result} ${goesOn ? html`<span class="visually-hidden">${qualifiedText}</span>` : nothing}
      </span>
    </div>`;
  };
  // With fewer columns than it wants, the table scrolls anyway.
  const rowHeight = Math.max(
    columns < wanted ? 44 : 26,
    Math.min(size.height / Math.max(rows, 6), size.width / columns / 6.5),
  );
  return {
    heading,
    aside: qualified.length ? html`<p class="legend">${qualifiedText}</p>` : nothing,
    content: html`<div
      class="places ${places.some(({ result }) => result.length > ONE_LINE) ? 'long' : ''}"
      role="table"
      aria-label=${heading}
      .style=${`--_columns:${columns};--_rows:${rows};--_row:${Math.floor(rowHeight)}px`}
    >
      ${places.map(row)}
    </div>`,
    announcement: places
      .slice(0, 3)
      .map(({ place, competitor }) => `${place ?? '–'}. ${show.names[competitor]}`)
      .join(', '),
  };
}
