import { DEFAULT_CONTEST, runContest, seedRandom } from '../src/index.js';

export const first = ({ placements }) => placements[0];

/** A bot in this thread. Like one in a worker, it has a seeded `Math.random` of its own. */
export function participant(bot, name = bot.name) {
  const withOwnRandom = (work) => {
    const { random } = Math;
    try {
      return work();
    } finally {
      Math.random = random;
    }
  };
  return {
    name,
    async start(_contest, _running, { randomSeed }) {
      const random = withOwnRandom(() => (seedRandom(randomSeed), Math.random));
      return (view) => withOwnRandom(() => ((Math.random = random), bot(view)));
    },
  };
}

/** Plays a short contest and gives its results. */
export async function resultsOf(
  changes,
  participants,
  { signal = new AbortController().signal, ...options } = {},
) {
  const contest = { ...DEFAULT_CONTEST, rounds: 2, pieces: 25, timeLimit: 60_000, ...changes };
  const records = [];
  for await (const record of runContest(contest, participants, signal, options)) records.push(record);
  return {
    discipline: contest.discipline,
    format: contest.format,
    rounds: contest.rounds,
    names: participants.map(({ name }) => name),
    records,
  };
}
