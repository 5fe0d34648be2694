// A contest of bots as a show. Every place and every winner comes from the arena's own table and duels.
import {
  compareNames,
  disciplineNames,
  duelReasonText,
  duelsOf,
  faultText,
  isKnockout,
  rankByAll,
  tableOf,
  type DuelResult,
  type Results,
  type RoundRecord,
} from '@tetris-elements/arena';
import { groupBy } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import type { Duel, DuelMatch, Place, Race, Show } from '../show/show.js';
import { descriptionOf, duelTitle, fieldText, figureTexts, placeTexts, raceTitle } from './contest-texts.js';

const LEADS = { sprint: 'lines', dig: 'lines', survival: 'pieces', versus: 'sent' } as const;

interface Context {
  readonly results: Results;
  /** By the index of a bot, its index among the show's names. */
  readonly competitors: readonly number[];
  readonly t: Translator;
}

/** Of a stopped contest, it has only what the table counts: complete rounds and decided duels. */
export function contestShow(results: Results, t: Translator): Show {
  const order = [...results.names.keys()].sort((one, other) =>
    compareNames(results.names[one]!, results.names[other]!),
  );
  const context = { results, competitors: results.names.map((_, bot) => order.indexOf(bot)), t };
  const table = tableOf(results);
  const [races, duels] = [racesOf(results), shownDuels(results)];
  const acts: (Race | Duel)[] = races.map((_, index) => raceAct(races.slice(0, index + 1), context));
  const qualified = table.standings.filter(({ hasQualified }) => hasQualified);
  if (qualified.length) {
    const competitors = qualified.map(({ botIndex }) => context.competitors[botIndex]!);
    acts.push({ ...(acts.pop() as Race), qualified: competitors.sort((one, other) => one - other) });
  }
  return {
    title: disciplineNames(t)[results.discipline],
    description: descriptionOf(results, table, t),
    names: order.map((bot) => results.names[bot]!),
    acts: [...acts, ...duels.map((duel, index) => duelAct(duel, duelTitle(duels, index, t), context))],
    places: placesOf(table.standings, placeTexts(results, table, t), context),
  };
}

/** The records whose replays the show has. */
export function shownRecords(results: Results): RoundRecord[] {
  return [...racesOf(results), ...shownDuels(results).map(({ records }) => records)].flat();
}

/** The records of each race. A qualifying has one for each round and each opponent. */
function racesOf(results: Results): RoundRecord[][] {
  const { completeRounds } = tableOf(results);
  const own = results.records.filter(
    ({ round, performances }) => performances.length === 1 && round <= completeRounds,
  );
  return [...groupBy(own, ({ round, level }) => `${round} ${level}`).values()];
}

/** A knockout's duel without a winner has been stopped. */
function shownDuels(results: Results): DuelResult[] {
  return duelsOf(results).filter(({ winner }) => winner !== null || !isKnockout(results));
}

/** The last of these races, with the standings after all of them. */
function raceAct(races: readonly RoundRecord[][], context: Context): Race {
  const { results, competitors, t } = context;
  const records = races.at(-1)!;
  const standings = rankByAll({ ...results, records: races.flat() });
  const inThisRace = isKnockout(results) ? [] : rankByAll({ ...results, records });
  const fields = records.map(({ performances: [own], replay }) => ({
    competitor: competitors[own!.entrant]!,
    replay,
    result: fieldText(own!, results.discipline, t),
    won: own!.won,
    place: inThisRace.find(({ botIndex }) => botIndex === own!.entrant)?.place,
  }));
  return {
    kind: 'race',
    title: raceTitle(records[0]!, t),
    lead: LEADS[results.discipline],
    fields,
    standings: placesOf(standings, figureTexts(results.discipline, standings, t), context),
  };
}

function duelAct(duel: DuelResult, title: string, { results, competitors, t }: Context): Duel {
  const { stage, sides, records, winner } = duel;
  const sideOf = (bot: number): 0 | 1 => (sides[0].includes(bot) ? 0 : 1);
  const matchOf = ({ performances, replay }: RoundRecord): DuelMatch => {
    const won = performances.find(({ won }) => won);
    const faults = performances.flatMap(({ entrant, fault }) =>
      fault ? `${results.names[entrant]} – ${faultText(fault, t)}` : [],
    );
    return {
      replay,
      player: sideOf(performances[0]!.entrant),
      winner: won ? sideOf(won.entrant) : null,
      note: faults.join(' ') || undefined,
    };
  };
  const competitorsOf = (side: readonly number[]): number[] => side.map((bot) => competitors[bot]!);
  return {
    kind: 'duel',
    title,
    stage,
    sides: [competitorsOf(sides[0]), competitorsOf(sides[1])],
    matches: records.map(matchOf),
    winner,
    reason: duelReasonText(duel, t),
  };
}

function placesOf(
  standings: readonly { botIndex: number; place: number | null }[],
  texts: readonly string[],
  { competitors }: Context,
): Place[] {
  return standings.map(({ botIndex, place }, index) => ({
    competitor: competitors[botIndex]!,
    place,
    result: texts[index]!,
  }));
}
