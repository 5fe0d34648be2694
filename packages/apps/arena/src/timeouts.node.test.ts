import { describe, it } from 'node:test';
import { expect } from 'chai';
import sinon from 'sinon';
import { BotFailure } from '@tetris-elements/bots/hosting';
import { nextTask } from '@tetris-elements/engine/slices';
import low from '../../../core/bots/examples/low.js';
import { recordOf, resultsOf, TIMEOUT } from '../test/contests.js';

const TIME_LIMIT = 60_000;

/**
 * Gives a function that makes bots which share one computer. Each says how many time limits a move takes, by its view
 * and the names of the other bots that are running.
 */
function computer() {
  const running = new Set();
  return (name, timeFor = () => 0) => ({
    name,
    start: sinon.spy(async ({ timeLimit }, signal) => {
      const own = { name };
      running.add(own);
      signal.addEventListener('abort', () => running.delete(own));
      return async (view) => {
        await nextTask();
        const others = [...running].flatMap((each) => (each === own ? [] : each.name));
        if (timeFor(view, others) * TIME_LIMIT > timeLimit)
          throw new BotFailure({ kind: 'stalled', milliseconds: timeLimit });
        return low(view);
      };
    }),
  });
}

const faultsOf = ({ names, records }) =>
  records.flatMap(({ performances }) =>
    performances.flatMap(({ entrant, fault }) => (fault ? `${names[entrant]} ${fault.piece}` : [])),
  );
const play = (discipline, bots, lanes, rounds = 1) =>
  resultsOf({ discipline, rounds, pieces: 6, timeLimit: TIME_LIMIT }, bots, { lanes });

describe('a timeout', () => {
  for (const discipline of ['dig', 'versus']) {
    it(`counts only if other rounds have not caused it (${discipline})`, async () => {
      const bot = computer();
      const slowInCrowd = sinon.spy((_view, others) => (others.length > 1 ? 2 : 0));
      const bots = [
        bot('a', slowInCrowd),
        bot('b'),
        bot('loops', ({ pieces }) => (pieces === 3 ? Infinity : 0)),
      ];
      const parallel = await play(discipline, bots, 4);
      expect(slowInCrowd.returnValues).to.include(2);
      expect([...new Set(faultsOf(parallel))]).to.eql(['loops 4']);
      expect(parallel.records).to.eql((await play(discipline, bots, 1)).records);
    });
  }

  it('does not count if the opponent takes the time, and then a real one still does', async () => {
    const bot = computer();
    const slowed = (_view, others) => (others.includes('burner') ? 3 : 0);
    expect(faultsOf(await play('versus', [bot('burner'), bot('victim', slowed)], 1))).to.eql([]);
    const loops = bot('loops', (view, others) => (view.pieces === 3 ? Infinity : slowed(view, others)));
    expect(faultsOf(await play('versus', [bot('burner'), loops], 2))).to.eql(['loops 4', 'loops 4']);
  });

  it('is checked once in each match of a bot that always loops', async () => {
    const bot = computer();
    const loops = bot('loops', () => Infinity);
    expect(faultsOf(await play('versus', [loops, bot('a'), bot('b')], 4, 3))).to.have.length(12);
    expect(loops.start.callCount).to.equal(12 + 12);
  });

  it('is checked although the bot was late at the same piece in another match of the round', async () => {
    // In its first match the bot is really late. In the others it is late only beside other matches.
    const play = async (job) => {
      const isLate = job.index === 0 || !job.alone;
      const figures = job.players.map((bot) => (bot === 0 && isLate ? { fault: TIMEOUT } : { pieces: 6 }));
      return { record: recordOf(job, ...figures) };
    };
    const bots = [...'abcde'].map((name) => ({ name }));
    const results = await resultsOf({ discipline: 'versus', rounds: 1 }, bots, { lanes: 2, play });
    expect(faultsOf(results)).to.eql(['a 1']);
  });

  for (const kind of ['stalled', 'silent']) {
    it(`is checked although the bot was late at the same piece in an earlier round (${kind})`, async () => {
      const fault = { ...TIMEOUT, kind };
      const lateInCrowd = async (job) => ({
        record: recordOf(job, job.round === 1 || !job.alone ? { fault } : {}),
      });
      const results = await resultsOf({ rounds: 5 }, [{ name: 'a' }], { lanes: 2, play: lateInCrowd });
      expect(faultsOf(results)).to.eql(['a 1']);
    });
  }
});

describe('the lanes', () => {
  const bots = [...'abcdef'].map((name) => ({ name }));

  it('are all used, and a round that has given no result is played again alone', async () => {
    const running = new Set();
    const counts = { together: [], alone: [] };
    const play = async (job) => {
      running.add(job);
      await nextTask();
      counts[job.alone ? 'alone' : 'together'].push(running.size);
      running.delete(job);
      return job.index % 5 || job.alone ? { record: recordOf(job, {}) } : undefined;
    };
    const { records } = await resultsOf({}, bots, { lanes: 3, play });
    expect(records.map(({ performances }) => performances[0].entrant).join('')).to.equal('012345012345');
    expect([Math.max(...counts.together), counts.alone]).to.eql([3, [1, 1, 1]]);
  });

  it('have all ended when a stop or an error ends the contest', async () => {
    for (const error of [undefined, new Error('broken')]) {
      const stop = new AbortController();
      let running = 0;
      const play = async (job, signal) => {
        if (job.index === 2 && error) throw error;
        running++;
        const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
        if (job.index === 2) stop.abort();
        await aborted.then(nextTask);
        running--;
        return { record: recordOf(job, {}) };
      };
      const end = await resultsOf({}, bots, { lanes: 3, play, signal: stop.signal }).then(
        ({ records }) => records,
        (thrown) => thrown,
      );
      expect([end, running]).to.eql([error ?? [], 0]);
    }
  });
});
