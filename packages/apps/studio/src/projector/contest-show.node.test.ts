import { describe, it } from 'node:test';
import { expect } from 'chai';
import { builtInParticipant, duelsOf, tableOf } from '@tetris-elements/arena';
import { Translator } from '@tetris-elements/i18n';
import { first, participant, resultsOf } from '../../../arena/test/contests.js';
import { contestShow } from './contest-show.js';

const t = new Translator('en');
const pick =
  (step) =>
  ({ placements, pieces }) =>
    placements[(pieces * step) % placements.length];
const broken = () => {
  throw new Error('oops');
};

/** They are not in the order of their names, two are equal, and one never moves. */
const BOTS = [
  builtInParticipant('Zoe', 3),
  participant(first, 'Bot 10'),
  participant(pick(5), 'Mia'),
  participant(broken, 'Ada'),
  participant(first, 'Bot 9'),
  participant(pick(7), 'Ben'),
  participant(pick(11), 'Cem'),
];

const CONTESTS = {
  sprint: { discipline: 'sprint' },
  dig: { discipline: 'dig' },
  survival: { discipline: 'survival' },
  'every pair': { discipline: 'versus', pieces: 12 },
  knockout: { discipline: 'versus', format: 'knockout', pieces: 12 },
};
const played = {};
const play = (name) => (played[name] ??= resultsOf(CONTESTS[name], BOTS));

const placesOf = ({ names }, places) => places.map(({ competitor, place }) => [names[competitor], place]);
const tablePlaces = (results) =>
  tableOf(results).standings.map(({ botIndex, place }) => [results.names[botIndex], place]);
const stoppedAfter = (results, count) => ({ ...results, records: results.records.slice(0, count) });
const racesOf = ({ acts }) => acts.filter(({ kind }) => kind === 'race');
const duelsIn = ({ acts }) => acts.filter(({ kind }) => kind === 'duel');

describe('the show of a contest', () => {
  for (const name of Object.keys(CONTESTS)) {
    it(`has the places of the table wherever it was stopped: ${name}`, async () => {
      const whole = await play(name);
      for (let count = 0; count <= whole.records.length; count++) {
        const results = stoppedAfter(whole, count);
        const { completeRounds, isFinal } = tableOf(results);
        if (!completeRounds) continue;
        const show = contestShow(results, t);
        expect(show.names).to.eql(['Ada', 'Ben', 'Bot 9', 'Bot 10', 'Cem', 'Mia', 'Zoe']);
        expect(placesOf(show, show.places)).to.eql(tablePlaces(results));
        expect(show.description.includes('provisional')).to.equal(!isFinal);
        for (const { fields } of racesOf(show)) expect(fields).to.have.length(BOTS.length);
        for (const { matches } of duelsIn(show)) expect(matches).to.have.length(2 * completeRounds);
      }
    });
  }

  it('has a race for each round, whose standings count no later round', async () => {
    for (const name of ['sprint', 'dig', 'survival']) {
      const results = await play(name);
      const show = contestShow(results, t);
      const alone = contestShow(stoppedAfter(results, BOTS.length), t);
      expect(show.acts.map(({ title }) => title)).to.eql(['Round 1', 'Round 2']);
      expect(show.acts[0].standings).to.eql(alone.places);
      expect(show.acts[1].standings).to.eql(show.places);
      for (const { competitor, replay } of show.acts[1].fields) {
        const isOwn = ({ performances }) => results.names[performances[0].entrant] === show.names[competitor];
        expect(replay).to.equal(results.records.findLast(isOwn).replay);
      }
    }
  });

  it('counts in a qualifying only the matches shown so far, and names who goes on at its end', async () => {
    const show = contestShow(await play('knockout'), t);
    const races = racesOf(show);
    const wins = show.names.map(() => 0);
    for (const [index, { fields, standings, qualified }] of races.entries()) {
      for (const { competitor, won } of fields) wins[competitor] += Number(won);
      for (const { competitor, result } of standings.filter(({ place }) => place))
        expect(result).to.match(new RegExp(`^${wins[competitor]}/${index + 1} won`));
      expect(qualified).to.eql(index === races.length - 1 ? [1, 2, 3, 4, 5, 6] : undefined);
    }
  });

  it('gives each match to the right sides, and the final to the first place', async () => {
    const results = await play('knockout');
    const show = contestShow(results, t);
    const duels = duelsIn(show);
    expect(duels.slice(-2).map(({ stage }) => stage)).to.eql(['third-place', 'final']);
    for (const [index, { records, wins }] of duelsOf(results).entries()) {
      const { sides, matches } = duels[index];
      expect([0, 1].map((side) => matches.filter(({ winner }) => winner === side).length)).to.eql(wins);
      expect(matches.map(({ player }) => show.names[sides[player][0]])).to.eql(
        records.map(({ performances }) => results.names[performances[0].entrant]),
      );
    }
    const { sides, winner } = duels.at(-1);
    expect(sides[winner]).to.eql([show.places[0].competitor]);
    expect(duels.flatMap((duel) => duel.sides)).to.deep.include([2, 3]);
  });

  it('never gives two places the same figures', async () => {
    for (const name of Object.keys(CONTESTS)) {
      const show = contestShow(await play(name), t);
      const lists = racesOf(show).map(({ standings }) => standings);
      for (const places of name === 'knockout' ? lists : [...lists, show.places]) {
        const count = (key) => new Set(places.map((each) => each[key])).size;
        expect(count('result'), name).to.equal(count('place'));
      }
    }
  });
});
