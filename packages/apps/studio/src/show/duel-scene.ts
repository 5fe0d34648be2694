import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { HEIGHT, type Round } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { figureNames } from '@tetris-elements/tetris-ui/names';
import { icon } from '@tetris-elements/ui/widgets';
import { duelsOf, sidesInOrder, winsOf } from './bracket.js';
import { field } from './field.js';
import type { SceneClock } from './scene-clock.js';
import {
  drawText,
  nameOf,
  noRecordingText,
  rowsSentText,
  sideName,
  type PlayedScene,
  type SceneContext,
  type View,
} from './scene.js';
import type { DuelStep } from './steps.js';

const CUP_ICON = 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3v2a4 4 0 0 0 4 4M17 5h4v2a4 4 0 0 1-4 4M12 15v5M7 21h10';
/** In milliseconds: how long the end of a match stays, and how long the counting takes for each other match and in all. */
const COUNTING = { after: 1800, each: 450, most: 4500 };

/** With this many rows on its field or waiting, a side is about to lose. */
const DANGER_HEIGHT = 15;

/** One match of a duel. After the last that is played, the rest of the series is counted up. */
export class DuelScene implements PlayedScene {
  readonly replays;
  readonly tail: number;
  readonly firstSpeed = 2;

  /** How many matches are counted up. */
  private readonly rest: number;

  constructor(private readonly step: DuelStep) {
    const { duel, match, isLast } = step;
    this.replays = [duel.matches[match]?.replay ?? null];
    this.rest = isLast ? Math.max(0, duel.matches.length - match - 1) : 0;
    this.tail = isLast ? COUNTING.after + Math.min(this.rest * COUNTING.each, COUNTING.most) : 0;
  }

  isExciting([round]: readonly (Round | null)[]): boolean {
    return [round, round?.rival].some(
      (side) => side && side.stack.length + side.waiting.length >= DANGER_HEIGHT,
    );
  }

  view({ t, show, size }: SceneContext, clock: SceneClock): View {
    const { duel, match: index, isLast } = this.step;
    const match = duel.matches[index];
    const sides = sidesInOrder(duelsOf(show), duel);
    const counted = this.countedAt(clock);
    const isDecided = isLast && clock.isOver;
    const isCounting = counted > index + 1;
    const played = clock.rounds[0] ?? null;
    const roundOf = (side: number): Round | null =>
      side === match?.player ? played : (played?.rival ?? null);
    // On a wide screen the score and the figures stand beside the fields.
    const cell = Math.min(
      size.height / 24,
      size.width / (matchMedia('(max-aspect-ratio: 1)').matches ? 26 : 38),
    );

    const half = (side: 0 | 1, position: number): TemplateResult => {
      // The fields are those of the played match, so they are emptied when the others are counted.
      const round = isCounting ? null : roundOf(side);
      const name = sideName(show, duel.sides[side]);
      const winner = isDecided ? duel.winner : clock.hasEnded && !isCounting ? match?.winner : undefined;
      const classes = { ended: clock.hasEnded, winner: winner === side, long: name.length > 16 };
      let note: unknown = !round && clock.isLoaded && !isCounting ? noRecordingText(t) : '';
      if (winner === side)
        note = html`<b>${isDecided ? icon(CUP_ICON) : nothing} ${winText(t, isDecided)}</b>`;
      if (winner === null) note = html`<b>${drawText(t)}</b>`;
      return html`<div class="side ${classMap({ ...classes, [`side-${position}`]: true })}">
        <p class="plate">${nameOf(name)}</p>
        <div class="well">
          ${field(round, cell)} ${note ? html`<p class="mark">${note}</p>` : nothing}
          <div class="garbage">
            <i .style=${`scale:1 ${Math.min(1, (round?.waiting.length ?? 0) / HEIGHT)}`}></i>
          </div>
        </div>
        ${round ? figures(t, round, roundOf(1 - side)) : nothing}
      </div>`;
    };
    const pip = ({ winner }: { winner: 0 | 1 | null }, at: number): TemplateResult => {
      const state = at < counted ? (winner === null ? 'drawn' : `side-${sides.indexOf(winner)}`) : '';
      return html`<i class="${state} ${at === index && !clock.hasEnded ? 'current' : ''}"></i>`;
    };
    const score = sides.map((side) => t.number(winsOf(duel, side, counted)));
    const [number, total] = [Math.max(counted, index + 1), duel.matches.length];
    const explanation = isDecided ? duel.reason : clock.hasEnded && !isCounting ? match?.note : '';
    const names = sides.map((side) => sideName(show, duel.sides[side]));
    const result =
      duel.winner === null ? drawText(t) : `${winText(t, true)}: ${names[sides.indexOf(duel.winner)]}`;
    return {
      heading: duel.title,
      content: html`<div class="duel" .style=${`--_cell:${cell}px;--_matches:${total}`}>
        ${half(sides[0]!, 0)}
        <div class="series">
          <p class="score"><b class="side-0">${score[0]}</b>:<b class="side-1">${score[1]}</b></p>
          <p>
            ${t.msg(str`Match ${number} of ${total}`, { id: 'studio.show.match', desc: 'Under the score of a duel' })}
          </p>
          <div class="pips">${duel.matches.map(pip)}</div>
          <p class="explanation">${explanation}</p>
        </div>
        ${half(sides[1]!, 1)}
      </div>`,
      announcement: clock.isOver
        ? `${names[0]} ${score[0]}, ${names[1]} ${score[1]}. ${isDecided ? result : ''}`
        : names.join(' – '),
    };
  }

  /** How many matches the score includes. */
  private countedAt({ hasEnded, isOver, time, end }: SceneClock): number {
    const { match } = this.step;
    if (!hasEnded) return match;
    const share = isOver ? 1 : (time - end - COUNTING.after) / (this.tail - COUNTING.after || 1);
    return match + 1 + Math.max(0, Math.ceil(share * this.rest));
  }
}

function figures(t: Translator, round: Round, other: Round | null): TemplateResult {
  return html`<dl>
    <dt>${rowsSentText(t)}</dt>
    <dd>${t.number(other?.received ?? 0)}</dd>
    <dt>${figureNames(t).lines}</dt>
    <dd>${t.number(round.lines)}</dd>
  </dl>`;
}

function winText({ msg }: Translator, isSeries: boolean): string {
  return isSeries
    ? msg('Wins the duel', {
        id: 'studio.show.wins-duel',
        desc: 'On the field of the side that has won a series',
      })
    : msg('Wins the match', {
        id: 'studio.show.wins-match',
        desc: 'On the field of the side that has won one match',
      });
}
