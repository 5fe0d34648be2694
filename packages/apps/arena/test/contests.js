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

export const NOTHING = {
  won: false,
  drawn: false,
  pieces: 0,
  lines: 0,
  score: 0,
  sent: 0,
  fault: null,
  output: '',
};
export const TIMEOUT = { kind: 'stalled', milliseconds: 1000, side: 'player', piece: 1, message: '' };

/** The record of a job that is not really played, with these figures for its bots. */
export function recordOf({ round, stage, level, players }, ...figures) {
  const performances = players.map((entrant, seat) => ({ ...NOTHING, entrant, ...figures[seat] }));
  return { round, stage, level, performances, replay: null };
}

/** The cells of a CSV file, by the headings of their columns. */
export async function columnsOf(sheet) {
  const lines = new TextDecoder('utf-16le')
    .decode(await sheet.arrayBuffer())
    .split('\r\n')
    .slice(0, -1);
  const [headings, ...rows] = lines.map((line) => line.replaceAll('"', '').split('\t'));
  return Object.fromEntries(headings.map((heading, index) => [heading, rows.map((cells) => cells[index])]));
}
