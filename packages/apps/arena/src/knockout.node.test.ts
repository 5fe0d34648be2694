import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import { builtInBot } from '@tetris-elements/bots';
import { seedOf } from '@tetris-elements/engine';
import { Translator } from '@tetris-elements/i18n';
import low from '../../../core/bots/examples/low.js';
import { sampling } from '../../../core/engine/test/random-play.js';
import { columnsOf, first, participant, recordOf, resultsOf, TIMEOUT } from '../test/contests.js';
import {
  cellWriter,
  coverageText,
  duelsOf,
  formatFor,
  progressText,
  recordsInOrder,
  roundsSheet,
  roundText,
  scheduleLength,
  standingsSheet,
  tableOf,
  TimeEstimate,
} from './index.js';

const t = new Translator('en');
const KNOCKOUT = { discipline: 'versus', format: 'knockout' };

/**
 * Plays a knockout without the engine. A bot's strength and some chance give its figures, and one of strength 0 cannot
 * play. The rounds end in another order than they begin.
 */
function modelled(bots, { contest, luck = 3, ...options } = {}) {
  const play = async (job) => {
    const [own, other = 5] = job.players.map((index) => bots[index].strength);
    const chance = (label) => seedOf(`${label} ${own} ${other} ${job.round} ${job.level}`) >>> 8;
    for (let wait = chance(job.index) % 20; wait > 0; wait--) await Promise.resolve();
    const [one, two] = [own + (chance('own') % luck), other + (chance('other') % luck)];
    const figures = (strength, mine, theirs) =>
      strength
        ? { won: mine > theirs, drawn: mine === theirs, sent: mine, score: strength }
        : { fault: TIMEOUT };
    return { record: recordOf(job, figures(own, one, two), figures(other, two, one)) };
  };
  return resultsOf({ ...KNOCKOUT, ...contest }, bots, { play, ...options });
}

const botsOf = (strengths) => strengths.map((strength, index) => ({ name: `Bot ${index}`, strength }));
const distinct = (count) => botsOf([...Array(count).keys()].map((index) => count - index));
const classes = fc.array(fc.nat(12), { minLength: 1, maxLength: 14, size: 'max' }).map(botsOf);

function rowsOf(results) {
  const table = tableOf(results);
  const cellsOf = cellWriter(table, t);
  return table.standings.map((row) =>
    `${row.place} ${results.names[row.botIndex]} ${cellsOf(row).reached}`.trim(),
  );
}

describe('a knockout', () => {
  it('is the default for more than a small group', () => {
    expect([6, 7].map((count) => formatFor('versus', count))).to.eql(['every-pair', 'knockout']);
    expect(formatFor('versus', 30, 'every-pair')).to.equal('every-pair');
    expect(formatFor('sprint', 30, 'knockout')).to.equal(undefined);
  });

  it('lets real bots qualify against the built-in one, and then meet', async () => {
    const bots = [participant(first), participant(low, 'low'), participant(builtInBot(5), 'good')];
    const results = await resultsOf({ ...KNOCKOUT, rounds: 1, pieces: 80 }, bots, { lanes: 3 });
    expect(rowsOf(results).map((row) => row.replace(/ \d–.*/, ''))).to.eql([
      '1 good Final: won',
      '2 low Final: lost',
      '3 first Semi-final: lost',
    ]);
    const [record] = results.records;
    expect(roundText(record, record.performances[0], results.names, t)).to.equal(
      'Qualifying · Round 1: lost to Bot 3 (built in)',
    );
  });

  it('seeds the best eight, and says how far each bot has come', async () => {
    const results = await modelled(distinct(9), { luck: 1 });
    expect(duelsOf(results).map(({ stage, sides }) => `${stage} ${sides.join(':')}`)).to.eql([
      ...['0:7', '3:4', '1:6', '2:5'].map((sides) => `quarter-final ${sides}`),
      'semi-final 0:3',
      'semi-final 1:2',
      'third-place 2:3',
      'final 0:1',
    ]);
    expect(rowsOf(results)).to.eql([
      '1 Bot 0 Final: won 4–0',
      '2 Bot 1 Final: lost 0–4',
      '3 Bot 2 Duel for third place: won 4–0',
      '4 Bot 3 Duel for third place: lost 0–4',
      ...[4, 5, 6, 7].map((index) => `${index + 1} Bot ${index} Quarter-final: lost 0–4`),
      '9 Bot 8 Not qualified',
    ]);
  });

  it('decides a duel by matches won, then by rows sent, then by the qualifying', async () => {
    const winnerAfter = async (better, worse) => {
      const play = async (job) => {
        const figures = job.players.map((bot) => (job.level ? { score: 2 - bot } : [better, worse][bot]));
        return { record: recordOf(job, ...figures) };
      };
      return rowsOf(await resultsOf(KNOCKOUT, distinct(2), { play }))[0];
    };
    expect(await winnerAfter({ sent: 9 }, { won: true })).to.equal('1 Bot 1 Final: won 4–0');
    expect(await winnerAfter({ sent: 1 }, { sent: 2 })).to.equal(
      '1 Bot 1 Final: won 0–0 (decided by rows sent, 8 to 4)',
    );
    expect(await winnerAfter({}, {})).to.equal('1 Bot 0 Final: won 0–0 (decided by the qualifying)');
  });

  it('gives equal bots one place, and none to a bot that cannot play', () =>
    fc.assert(
      fc.asyncProperty(classes, async (bots) => {
        const results = await modelled(bots);
        const { standings, isFinal } = tableOf(results);
        expect(isFinal).to.equal(true);
        const strengthOf = ({ botIndex }) => bots[botIndex].strength;
        for (const row of standings) {
          const firstEqual = standings.findIndex((other) => strengthOf(other) === strengthOf(row));
          expect(row.place).to.equal(strengthOf(row) ? firstEqual + 1 : null);
        }
        const inDuels = duelsOf(results).flatMap(({ sides }) => sides.flat());
        expect(inDuels.map((index) => bots[index].strength)).not.to.include(0);
      }),
      sampling(60),
    ));

  it('gives the same table and duels in any order of the bots, and with any number of lanes', () => {
    const orders = classes.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    const duelNames = (results) =>
      results.records.flatMap(({ level, performances }) =>
        level ? [] : performances.map(({ entrant }) => results.names[entrant]),
      );
    return fc.assert(
      fc.asyncProperty(orders, fc.integer({ min: 2, max: 8 }), async ([bots, shuffled], lanes) => {
        const results = await modelled(bots);
        expect((await modelled(bots, { lanes })).records).to.eql(results.records);
        const other = await modelled(shuffled, { lanes });
        expect([rowsOf(other), duelNames(other)]).to.eql([rowsOf(results), duelNames(results)]);
      }),
      sampling(40),
    );
  });

  it('lets the same one of two equal bots play in either order, also if their names sort alike', async () => {
    const bots = botsOf([3, 3, 9]).with(0, { name: 'Bot 01', strength: 3 });
    for (const order of [bots, bots.toReversed()]) {
      const results = await modelled(order);
      expect(results.names[duelsOf(results)[0].sides[1][0]]).to.equal('Bot 01');
    }
  });

  it('has a provisional table after any record, and goes on from there to the same end', () =>
    fc.assert(
      fc.asyncProperty(classes, fc.nat(), async (bots, stop) => {
        const whole = await modelled(bots);
        // Counted from the end, so that most stops are in the duels.
        const records = whole.records.slice(0, -1 - (stop % Math.min(40, whole.records.length)));
        const stopped = { ...whole, records };
        const table = tableOf(stopped);
        expect(table.isFinal).to.equal(false);
        expect(coverageText(stopped, table, t)).to.match(/provisional|^Qualifying/);
        expect(table.standings.map(({ botIndex }) => botIndex)).to.have.members([...bots.keys()]);
        expect(scheduleLength(stopped, bots.length)).to.be.at.least(whole.records.length);
        const rest = await modelled(bots, { records, lanes: 3 });
        expect([...records, ...rest.records]).to.eql(whole.records);
      }),
      sampling(60),
    ));

  it('takes at most ten times the matches for ten times the bots', () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 2, max: 10 }), async (count) => {
        const [few, many] = [await modelled(distinct(count)), await modelled(distinct(10 * count))];
        expect(many.records.length).to.be.at.most(10 * few.records.length);
        expect(many.records).to.have.length(scheduleLength({ ...KNOCKOUT, rounds: 2 }, 10 * count));
      }),
      sampling(8),
    ));

  it('reads stored records only as far as they follow the schedule', async () => {
    const { records, ...contest } = await modelled(distinct(4));
    expect(recordsInOrder(contest, (index) => records[index])).to.eql(records);
    const wrong = records.with(-2, records.at(-1));
    expect(recordsInOrder(contest, (index) => wrong[index])).to.eql(records.slice(0, -2));
  });

  it('has the stages in its sheets', async () => {
    const results = await modelled(botsOf([9, 8]), { luck: 1, contest: { rounds: 1 } });
    expect(await columnsOf(standingsSheet(results, t))).to.deep.include({
      Result: ['Final: won 2–0', 'Final: lost 0–2'],
      'Qualifying: Place': ['1', '2'],
      'Qualifying: Won': ['2', '2'],
    });
    const { Stage, Opponent } = await columnsOf(roundsSheet(results, t));
    expect([Stage[0], Stage.at(-1), Opponent.at(-1)]).to.eql(['Qualifying', 'Final', 'Bot 1']);
    expect(Opponent[0]).to.include('built in');
  });

  it('estimates the time left from the pace since it was continued', async (test) => {
    const whole = await modelled(distinct(10));
    const after = (count) => ({ ...whole, records: whole.records.slice(0, count) });
    const now = sinon.stub(performance, 'now').returns(5000);
    test.after(() => now.restore());
    const estimate = new TimeEstimate(after(10));
    const textAfter = (count) => progressText(after(count), estimate.millisecondsLeft(after(count)), t);
    expect(textAfter(11)).to.equal('Qualifying · 11 of 72 played.');
    // A match of the qualifying takes 3 seconds. There are 20 more of them, and 32 matches of two bots.
    now.returns(5000 + 10 * 3000);
    expect(estimate.millisecondsLeft(after(20))).to.equal(20 * 3000 + 32 * 6000);
    expect(textAfter(20)).to.equal('Qualifying · 20 of 72 played. About 4 minutes left.');
    now.returns(5000 + 30 * 3000 + 29 * 6000);
    expect(textAfter(69)).to.equal('Final · 69 of 72 played. About 20 seconds left.');
  });
});

describe('the duels where every pair has played', () => {
  it('are those among the best four, in the order of their names', async () => {
    const results = await modelled(botsOf([1, 2, 5, 3, 4]), { luck: 1, contest: { format: 'every-pair' } });
    expect(duelsOf(results).map(({ sides, wins, winner }) => `${sides} ${wins} ${winner}`)).to.eql([
      '1,2 0,4 1',
      '1,3 0,4 1',
      '2,3 4,0 0',
      '1,4 0,4 1',
      '2,4 4,0 0',
      '3,4 0,4 1',
    ]);
  });
});
