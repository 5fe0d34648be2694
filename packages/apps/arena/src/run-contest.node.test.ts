import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import * as v from 'valibot';
import { builtInBot } from '@tetris-elements/bots';
import { BotFailure } from '@tetris-elements/bots/hosting';
import { nextTask } from '@tetris-elements/engine/slices';
import { Translator } from '@tetris-elements/i18n';
import low from '../../../core/bots/examples/low.js';
import { sampling } from '../../../core/engine/test/random-play.js';
import { participant, first, resultsOf } from '../test/contests.js';
import {
  scheduleLength,
  roundText,
  DISCIPLINES,
  MessageQueue,
  protocolBot,
  RECORD_FIELDS,
  tableOf,
  withDistinctNames,
} from './index.js';

const t = new Translator('en');
const lucky = ({ placements }) => placements[Math.floor(Math.random() * placements.length)];
const throwsAt = (piece) => (view) => (view.pieces + 1 < piece ? low(view) : view.placments[0]);
const unstartable = (name, failure = { kind: 'no-function' }) => ({
  name,
  start: () => Promise.reject(new BotFailure(failure)),
});
const rowsOf = (results) =>
  tableOf(results).standings.map(({ botIndex, place, won }) => `${place} ${results.names[botIndex]} ${won}`);
const faultsOf = ({ records }) => records.map(({ performances: [{ fault }] }) => fault?.kind);

describe('a contest', () => {
  it('gives each bot the same seeds, and another one in each round', async () => {
    const results = await resultsOf({ discipline: 'survival' }, [
      participant(low, 'low'),
      participant(first),
    ]);
    const [a1, b1, a2, b2] = results.records.map(({ replay }) => replay.setup.seed);
    expect([b1, b2]).to.eql([a1, a2]);
    expect(a1).not.to.equal(a2);
    expect(rowsOf(results)).to.eql(['1 low 2', '2 first 0']);
  });

  it('lets each bot meet each other from both sides in each round', async () => {
    const { records } = await resultsOf(
      { discipline: 'versus', rounds: 1 },
      [first, low, low].map((bot) => participant(bot)),
    );
    const sign = ({ entrant, won, drawn }) => entrant + (won ? '!' : '') + (drawn ? '=' : '');
    expect(records.map(({ performances }) => performances.map(sign)).join(' ')).to.equal(
      '0,1! 1!,0 0,2! 2!,0 1=,2= 2=,1=',
    );
    expect(scheduleLength({ discipline: 'versus', rounds: 1 }, 3)).to.equal(6);
  });

  it('gives three copies of a bot one place, also if it uses chance', async () => {
    for (const bot of [first, lucky]) {
      const copies = [...'abc'].map((name) => participant(bot, name));
      const results = await resultsOf({ discipline: 'versus', rounds: 1, pieces: 100 }, copies);
      expect(rowsOf(results)).to.eql(['1 a 2', '1 b 2', '1 c 2']);
    }
  });

  it('gives the same table in any order of the bots, and equal bots one place', async () => {
    const kinds = [first, low, lucky, builtInBot(4), throwsAt(1), throwsAt(3), null];
    const participantOf = (kind, index) =>
      kinds[kind] ? participant(kinds[kind], `${kind}.${index}`) : unstartable(`${kind}.${index}`);
    const fields = fc
      .array(fc.nat(kinds.length - 1), { minLength: 2, maxLength: 4 })
      .map((chosen) => chosen.map(participantOf))
      .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
    const contests = fc.record({
      discipline: fc.constantFrom('versus', 'versus', ...DISCIPLINES),
      rules: fc.constantFrom('bib', 'modern'),
      seed: fc.string(),
      rounds: fc.constant(1),
      pieces: fc.integer({ min: 1, max: 24 }),
    });
    const tableFor = async (contest, participants) => {
      const results = await resultsOf(contest, participants);
      return tableOf(results).standings.map(({ botIndex, place, won, drawn, score }) => [
        results.names[botIndex],
        place,
        won,
        drawn,
        score,
      ]);
    };
    const property = fc.asyncProperty(contests, fields, async (contest, [participants, shuffled]) => {
      const table = await tableFor(contest, participants);
      expect(await tableFor(contest, shuffled)).to.eql(table);
      for (const [name, place] of table)
        expect(table.find(([other]) => other[0] === name[0])[1]).to.equal(place);
    });
    await fc.assert(property, sampling(25));
  });

  it('gives no win and no place to a bot that cannot play', async () => {
    const participants = [
      unstartable('a'),
      unstartable('b'),
      participant(throwsAt(1), 'c'),
      participant(first, 'sound'),
    ];
    const results = await resultsOf({ discipline: 'versus', rounds: 1 }, participants);
    expect(rowsOf(results)).to.eql(['1 sound 6', 'null a 0', 'null b 0', 'null c 0']);
    const [record] = results.records;
    expect(roundText(record, record.performances[0], results.names, t)).to.equal(
      'Round 1: failed, and so did b',
    );
  });

  it('starts a bot anew for each round and ends it, so one slow start loses one round', async () => {
    const signals = [];
    const start = async (_contest, running) => {
      if (signals.push(running) === 1) throw new BotFailure({ kind: 'silent', milliseconds: 10_000 });
      return first;
    };
    expect(faultsOf(await resultsOf({ discipline: 'dig' }, [{ name: 'slow', start }]))).to.eql([
      'silent',
      undefined,
    ]);
    expect(signals.map(({ aborted }) => aborted)).to.eql([true, true]);
  });

  it('checks three starts of a bot that always hangs, and then starts it once a round', async () => {
    const hanging = unstartable('hanging', { kind: 'silent', milliseconds: 10_000 });
    const start = sinon.spy(hanging, 'start');
    const results = await resultsOf({ discipline: 'versus', pieces: 1 }, [
      hanging,
      participant(first),
      participant(low),
    ]);
    expect(start.callCount).to.equal(3 * 2 + 1);
    expect(tableOf(results).standings.at(-1).faults).to.have.length(8);
  });

  it('says whether a late protocol bot has sent nothing or only suggestions without moves', async (test) => {
    const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    test.after(() => clock.restore());
    const late = (suggestion) => ({
      name: 'late',
      start(contest) {
        const incoming = new MessageQueue();
        for (const type of ['info', 'ready']) incoming.put({ type });
        const send = ({ type }) => {
          if (type !== 'suggest') return;
          incoming.put(suggestion);
          setImmediate(() => clock.tick(suggestion ? 10 : 50));
        };
        return protocolBot({ incoming, send }, contest);
      },
    });
    const participants = [late({ type: 'suggestion', moves: [] }), late(null)];
    expect(faultsOf(await resultsOf({ rounds: 1, timeLimit: 50 }, participants))).to.eql([
      'no-moves',
      'unanswered',
    ]);
  });

  it('keeps the end of what a failed bot has printed', async () => {
    const start = async (_contest, _running, { print }) => {
      print(`${'early\n'.repeat(1000)}\u001b[2Jlast\r\n`);
      return throwsAt(2);
    };
    const { records } = await resultsOf({ rounds: 1 }, [{ name: 'loud', start }]);
    expect(records[0].performances[0].output)
      .to.match(/^….*early\n\[2Jlast$/s)
      .and.have.length.within(1900, 2000);
  });

  it('waits for the output that arrives after a bot’s failure', async () => {
    let print;
    const start = async (_contest, _running, round) => {
      ({ print } = round);
      return throwsAt(1);
    };
    const readOutput = () =>
      nextTask()
        .then(nextTask)
        .then(() => print('late'));
    const { records } = await resultsOf({ rounds: 1 }, [{ name: 'loud', start, readOutput }]);
    expect(records[0].performances[0].output).to.equal('late');
  });

  it('goes on after a stop as if there had been none, from rounds that were stored as JSON', async () => {
    const stop = new AbortController();
    const contest = { discipline: 'dig' };
    const stopping = () => new Promise(() => stop.abort());
    const stopped = await resultsOf(contest, [participant(throwsAt(2)), participant(stopping)], stop);
    expect(stopped.records).to.have.length(1);
    const stored = JSON.parse(JSON.stringify(stopped.records));
    expect(v.parse(RECORD_FIELDS.performances, stored[0].performances)).to.eql(
      stopped.records[0].performances,
    );

    const participants = [participant(throwsAt(2)), participant(lucky)];
    const rest = await resultsOf(contest, participants, { records: stored });
    expect([...stored, ...rest.records]).to.eql((await resultsOf(contest, participants)).records);
  });

  it('tells bots of one name apart', () => {
    const named = withDistinctNames(['bot', 'bot (2)', 'bot'].map((name) => ({ name })));
    expect(named.map(({ name }) => name)).to.eql(['bot', 'bot (2)', 'bot (3)']);
  });
});
