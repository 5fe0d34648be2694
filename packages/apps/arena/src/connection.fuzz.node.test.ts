import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { playRound } from '@tetris-elements/bot/public-bots';
import { BotFailure } from '@tetris-elements/bots/hosting';
import { sampling } from '../../../core/engine/test/random-play.js';
import { damaged, damages } from '../../../core/formats/test/damage.js';
import { MessageQueue, moduleBot, protocolBot } from './index.js';

const PIECES = 3;

/** Also what only a worker can send, and no JSON text. */
const anything = fc.anything({ withBigInt: true, withMap: true, withDate: true, withSparseArray: true });

const failures = fc.record({
  kind: fc.constantFrom('threw', 'nonsense', 'no-answer', 'no-function', 'stalled', 'constructor'),
  error: fc.oneof(fc.string(), fc.constant('long '.repeat(1000)), anything),
  answer: fc.oneof(fc.string(), anything),
  line: fc.oneof(fc.nat(), anything),
});

const TYPES = ['loaded', 'answer', 'failure', 'info', 'ready', 'suggestion', 'error'];
const strayMessages = fc.oneof(
  anything,
  fc.record({ type: fc.constant('failure'), failure: failures }),
  fc.record(
    {
      type: fc.constantFrom(...TYPES),
      placement: anything,
      moves: anything,
      reason: anything,
      features: anything,
    },
    { requiredKeys: ['type'] },
  ),
);

/** Each makes, of the message that is due, those that the bot sends. */
const habits = fc.oneof(
  { weight: 5, arbitrary: fc.constant((due) => [due]) },
  damages.map((hits) => (due) => [damaged(due, hits)]),
  fc.array(strayMessages, { maxLength: 3 }).map((strays) => (due) => [...strays, due]),
  fc.array(strayMessages, { maxLength: 3 }).map((strays) => () => strays),
);

/** A line to a bot with these habits. It goes dead when the bot has not sent what is due, as no time limit runs here. */
function lineTo(botsHabits, greeting, replyTo) {
  const incoming = new MessageQueue();
  let turn = 0;
  const say = (due) => {
    // A bot that has sent no move is asked again, so there can be more turns than habits.
    const messages = botsHabits[turn++]?.(due) ?? [due];
    for (const message of messages) incoming.put(message);
    if (!messages.some((message) => message?.type === due.type))
      incoming.fail({ kind: 'ended', detail: '0' });
  };
  say(greeting);
  return { incoming, send: (message) => replyTo(message) && say(replyTo(message)) };
}

/** Gives the kinds of failure that it has met, and `played` for a round without one. */
async function outcomesOf(start) {
  const outcomes = new Set();
  const lists = fc.array(habits, { minLength: PIECES + 2, maxLength: PIECES + 2 });
  const property = fc.asyncProperty(lists, fc.constantFrom('bib', 'modern'), async (botsHabits, rules) => {
    let failure;
    try {
      const bot = await start(botsHabits, rules);
      // `playRound` would take any exception for the bot's own, and so hide one of ours.
      const watched = (view) => bot(view).catch((thrown) => Promise.reject((failure = thrown)));
      const { round, fault } = await playRound(watched, { rules, seed: 1, pieceLimit: PIECES });
      if (failure) expect(fault.message).to.have.length.within(10, 500);
      else expect([fault, round.lockedPieces]).to.eql([null, PIECES]);
    } catch (thrown) {
      failure = thrown;
    }
    if (failure && !(failure instanceof BotFailure)) throw failure;
    outcomes.add(failure?.failure.kind ?? 'played');
  });
  await fc.assert(property, sampling(200));
  return outcomes;
}

describe('whatever a bot sends, it plays or its failure is named', () => {
  it('as a module', async () => {
    const replyTo = ({ view }) => {
      const { cells, spin, hold } = view.placements[0];
      return { type: 'answer', placement: { cells, spin, hold, actions: [] } };
    };
    const outcomes = await outcomesOf((botsHabits) =>
      moduleBot(lineTo(botsHabits, { type: 'loaded' }, replyTo)),
    );
    expect(outcomes).to.include.keys('played', 'nonsense', 'no-answer', 'ended');
  });

  it('in the Tetris Bot Protocol', async () => {
    const greeting = { type: 'info', name: 'Fuzz', features: ['tetris-elements/view'] };
    const replyTo = ({ type, view }) => {
      if (type === 'rules') return { type: 'ready' };
      return type === 'suggest' && { type: 'suggestion', moves: [view?.placements[0].move] };
    };
    const outcomes = await outcomesOf((botsHabits, rules) =>
      protocolBot(lineTo(botsHabits, greeting, replyTo), { rules, think: 0, timeLimit: 1000 }),
    );
    // Only a long run happens to damage a move so that it asks for hold.
    outcomes.delete('no-hold');
    expect(outcomes).to.have.keys('played', 'unreachable', 'refused', 'ended');
  });
});
