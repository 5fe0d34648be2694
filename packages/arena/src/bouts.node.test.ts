import { describe, it } from 'node:test';
import { expect } from 'chai';
import low from '../../bots/examples/low.js';
import { boutCount, DEFAULT_CONTEST, runContest, standingsOf, withDistinctNames } from './index.js';

const first = ({ placements }) => placements[0];
const entrant = (bot) => ({ name: bot.name, start: async () => bot });

async function boutsOf(changes, entrants, signal = new AbortController().signal) {
  const contest = { ...DEFAULT_CONTEST, rounds: 2, pieces: 25, timeLimit: 60_000, ...changes };
  const bouts = [];
  for await (const bout of runContest(contest, entrants, signal)) bouts.push(bout);
  if (!signal.aborted) expect(bouts).to.have.length(boutCount(contest, entrants.length));
  return bouts;
}

describe('a contest', () => {
  it('gives each bot the same seeds, and another one in each round', async () => {
    const bouts = await boutsOf({ discipline: 'survival' }, [low, first].map(entrant));
    const [a1, b1, a2, b2] = bouts.map(({ replay }) => replay.setup.seed);
    expect([b1, b2]).to.eql([a1, a2]);
    expect(a1).not.to.equal(a2);
    expect(standingsOf('survival', 2, bouts).map(({ entrant, won }) => [entrant, won])).to.eql([
      [0, 2],
      [1, 0],
    ]);
  });

  it('lets each bot meet each other, and changes sides', async () => {
    const bouts = await boutsOf({ discipline: 'versus' }, [first, low, low].map(entrant));
    const winners = ({ performances }) => performances.map(({ entrant, won }) => entrant + (won ? '!' : ''));
    expect(bouts.map(winners).join(' ')).to.equal('0,1! 0,2! 1,2 1!,0 2!,0 2,1');
  });

  it('starts a bot anew for each round and ends it, but waits only once for one that cannot start', async () => {
    const signals = [];
    const sound = { name: 'sound', start: async (_contest, running) => signals.push(running) && first };
    let tries = 0;
    const broken = { name: 'broken', start: () => Promise.reject(new Error(`try ${++tries}`)) };
    const bouts = await boutsOf({ discipline: 'dig' }, [sound, broken]);
    expect(signals.map(({ aborted }) => aborted)).to.eql([true, true]);
    const errors = bouts.map(({ performances: [{ fault }] }) => fault?.error);
    expect(errors).to.eql([undefined, 'Error: try 1', undefined, 'Error: try 1']);
  });

  it('keeps the finished rounds when it is stopped', async () => {
    const stop = new AbortController();
    const stopping = () => new Promise(() => stop.abort());
    expect(await boutsOf({ discipline: 'dig' }, [first, stopping].map(entrant), stop.signal)).to.have.length(
      1,
    );
  });

  it('tells bots of one name apart', () => {
    const named = withDistinctNames(['bot', 'bot (2)', 'bot'].map((name) => ({ name })));
    expect(named.map(({ name }) => name)).to.eql(['bot', 'bot (2)', 'bot (3)']);
  });
});

describe('the standings of a race', () => {
  /** Each bot's pieces in each round. A negative number is a round that it has lost. */
  const standings = (...bots) =>
    standingsOf(
      'sprint',
      bots.length,
      bots.flatMap((rounds, entrant) =>
        rounds.map((pieces) => ({
          performances: [{ entrant, won: pieces > 0, pieces: Math.abs(pieces), score: 0, fault: null }],
        })),
      ),
    );

  it('go by rounds finished, then by fewest pieces, and equals share a place', () => {
    const places = standings([100, -5], [110, 120], [104, 106], [120, 110], []);
    expect(places.map(({ place, entrant }) => `${place}: ${entrant}`).join(', ')).to.equal(
      '1: 2, 2: 1, 2: 3, 4: 0, 5: 4',
    );
  });

  it('have the spread of the finished rounds', () => {
    const [{ figure }, { figure: none }] = standings([100, 104, 108, -5], [-5]);
    expect(figure).to.eql({ mean: 104, deviation: 4, least: 100, most: 108 });
    expect(none).to.be.null;
  });
});
