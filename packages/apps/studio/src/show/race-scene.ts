import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Round } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { field } from './field.js';
import { figureOf, gridFor, hasFinished, isCloseToFinish, targetOf } from './race.js';
import type { SceneClock } from './scene-clock.js';
import {
  nameOf,
  noRecordingText,
  rowsSentText,
  type PlayedScene,
  type SceneContext,
  type View,
} from './scene.js';
import type { Race, RaceField } from './show.js';

const CHECK_ICON = 'M4 13l5 5L20 7';
const DRAW_ICON = 'M5 9h14M5 15h14';
/** The leaders change at most this often, in milliseconds, so that they can be read. */
const LEADER_TIME = 1000;

/** What the class may know of a field at this moment. */
interface FieldState {
  readonly field: RaceField;
  readonly name: string;
  readonly round: Round | null;
  readonly figure: number;
  readonly hasEnded: boolean;
  /** It has dropped out of a race in which that costs the lead. */
  readonly isOut: boolean;
  readonly place: number | null;
}

export class RaceScene implements PlayedScene {
  readonly replays;
  readonly firstSpeed = 1;
  readonly isExciting = isCloseToFinish;

  private readonly fields: readonly RaceField[];
  private leaders: readonly FieldState[] = [];
  private leadersKey = '';

  constructor(private readonly race: Race) {
    this.fields = [...race.fields].sort((one, other) => one.competitor - other.competitor);
    this.replays = this.fields.map(({ replay }) => replay);
  }

  view({ t, show, size }: SceneContext, clock: SceneClock): View {
    const { lead, title } = this.race;
    const states = this.fields.map((field, index): FieldState => {
      const round = clock.rounds[index] ?? null;
      const isOut =
        (lead === 'lines' || lead === 'pieces') && Boolean(round?.outcome) && !field.won && !clock.hasEnded;
      // Any other place would tell how those who are still playing will do.
      const isPlaced =
        clock.hasEnded || (lead === 'lines' && hasFinished(round)) || (lead === 'pieces' && isOut);
      return {
        field,
        name: show.names[field.competitor]!,
        round,
        figure: round ? figureOf(lead, round) : 0,
        hasEnded: clock.hasEnded || Boolean(round?.outcome),
        isOut,
        place: isPlaced ? (field.place ?? null) : null,
      };
    });
    const placed = states.filter(({ place }) => place).length;
    const key = `${Math.floor(clock.watched / LEADER_TIME)} ${placed} ${clock.hasEnded}`;
    if (key !== this.leadersKey) this.leaders = leadersOf(states, clock.hasEnded);
    this.leadersKey = key;

    const { columns, cell } = gridFor(states.length, size.width, size.height);
    const most = Math.max(1, ...states.map(({ figure }) => figure));
    const tile = (state: FieldState): TemplateResult => {
      const { round, figure, name } = state;
      const share = Math.min(1, figure / ((round && targetOf(lead, round)) ?? most));
      const isLeading = this.leaders.some((leader) => leader.field === state.field);
      const text = t.number(figure);
      const classes = { leading: isLeading, ended: state.hasEnded, long: name.length > 9 };
      return html`<li class="tile ${classMap(classes)}">
        <p class="plate" data-place=${state.place ?? nothing}>${nameOf(name)}</p>
        <div class="well">${field(round, cell)}</div>
        <p class="figure" .style=${`--_digits:${text.length}`}>${round ? text : '–'}</p>
        <div class="gauge"><i .style=${`scale:1 ${share}`}></i></div>
        ${state.hasEnded ? mark(state, t) : nothing}
        ${!state.hasEnded && !round && clock.isLoaded ? html`<p class="mark"><span>${noRecordingText(t)}</span></p>` : nothing}
      </li>`;
    };
    return {
      heading: title,
      aside: this.leadersView(t),
      content: html`<ul class="race" .style=${`--_columns:${columns};--_cell:${cell}px`}>
        ${states.map(tile)}
      </ul>`,
      announcement: clock.hasEnded ? endText(this.leaders, t) : '',
    };
  }

  private leadersView(t: Translator): unknown {
    const { lead } = this.race;
    // All who are still playing have the same number of pieces, so their score says who leads.
    const byScore = lead === 'score' || lead === 'pieces';
    const figures = figureNames(t);
    const caption = lead === 'sent' ? rowsSentText(t) : byScore ? figures.score : figures.lines;
    const leader = ({ name, place, figure, round }: FieldState): TemplateResult =>
      html`<li>
        ${place ? html`<b class="medal" data-place=${place}>${place}</b>` : nothing} ${nameOf(name)}
        ${place ? nothing : html`<b>${t.number(byScore ? round!.score : figure)}</b>`}
      </li>`;
    if (!this.leaders.length) return nothing;
    const heading = this.leaders[0]!.place
      ? t.msg('Finish', { id: 'studio.show.finish', desc: 'Caption of the first who have ended a race' })
      : t.msg('In the lead', {
          id: 'studio.show.leaders',
          desc: 'Caption of the best three while a race runs',
        });
    return html`<div class="leaders">
      <p><b>${heading}</b> ${this.leaders[0]!.place ? nothing : caption}</p>
      <ol>
        ${this.leaders.map(leader)}
      </ol>
    </div>`;
  }
}

function leadersOf(states: readonly FieldState[], hasEnded: boolean): FieldState[] {
  const placeOf = ({ place }: FieldState): number => place ?? states.length + 1;
  const scoreOf = ({ round }: FieldState): number => round?.score ?? 0;
  const sorted = states
    .filter(({ place, figure, isOut }) => !isOut && (place ?? (!hasEnded && figure)))
    .sort((a, b) => placeOf(a) - placeOf(b) || b.figure - a.figure || scoreOf(b) - scoreOf(a));
  return sorted.slice(0, 3);
}

function mark({ field: { won, result }, place, round }: FieldState, t: Translator): TemplateResult {
  const isDrawn = round?.rival && round.outcome?.reason === 'piece-limit';
  const path = won ? CHECK_ICON : isDrawn ? DRAW_ICON : ICONS.close;
  return html`<p class="mark ${won ? 'won' : ''}">
    <b class="medal" data-place=${place ?? nothing}>${place ? t.number(place) : icon(path)}</b>
    <span>${result}</span>
  </p>`;
}

function endText(leaders: readonly FieldState[], { msg }: Translator): string {
  const best = leaders.map(({ place, name }) => `${place}. ${name}`).join(', ');
  return msg(str`The race is over. ${best}`, {
    id: 'studio.show.race-over',
    desc: 'For screen readers. The placeholder lists the best with their places',
  });
}
