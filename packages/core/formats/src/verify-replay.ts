// What a server asks of a replay before it lists the score. docs/app/scores.md says what that does not prove.
import {
  fieldsOfKind,
  MODES,
  ROUND_FIELD_NAMES,
  startRound,
  variantFieldsOf,
  type Move,
  type RoundOptions,
  type Setup,
} from '@tetris-elements/engine';
import { challengeName, challengeSetup } from './challenge.js';
import type { Result } from './read-fields.js';
import { checkReplayAtOnce, type Replay } from './replay.js';

export type VerifyOptions = RoundOptions & {
  /** What the attribute takes. `daily` and `weekly` mean the challenge of this moment. */
  readonly challenge?: string | null;
};

interface VerifyFailure {
  readonly ok: false;
  readonly problem: 'other-round' | 'assisted' | 'too-fast';
  readonly detail: string;
}

export type VerifyResult = Result<Replay> | VerifyFailure;

/** No person gets more than `lead` pieces ahead of one piece in each `interval`, while clearing this many `rows`. */
const HUMAN_LIMIT = { interval: 100, lead: 5, rows: 4 };
/** Even a person who presses nothing but the drop key needs this many milliseconds from one piece to the next, on average. */
const SHORTEST_DROP_INTERVAL = 30;

/**
 * Gives a replay that ends as it claims, is the round that the options describe, and was played without help at a
 * person's speed. Otherwise it says why not. It never throws on a bad replay, but throws a RangeError on a bad option.
 */
export function verifyReplay(value: unknown, options: VerifyOptions = {}): VerifyResult {
  const required = requiredOptions(options);
  const checked = checkReplayAtOnce(value);
  if (!checked.ok) return checked;
  const { replay, chronicle } = checked.value;
  const { setup } = replay;

  const expected = comparable(startRound({ ...playersChoices(setup, options), ...required }).setup);
  const actual = comparable(setup);
  const other = Object.keys(expected).find((name) => actual[name] !== expected[name]);
  if (other) return refuse('other-round', `The field "setup.${other}" should be ${expected[other]}.`);
  if (setup.assisted) return refuse('assisted', 'The round was played with help.');
  const piece = firstTooFast(chronicle.moves);
  if (piece)
    return refuse('too-fast', `The pieces up to number ${piece} were placed faster than a person can.`);
  return { ok: true, value: replay };
}

function refuse(problem: VerifyFailure['problem'], detail: string): VerifyFailure {
  return { ok: false, problem, detail };
}

/** The options of `startRound` that the caller has set, by name or through a challenge. It throws on a bad one. */
function requiredOptions({ challenge = null, ...options }: VerifyOptions): RoundOptions {
  startRound(options);
  const named = Object.fromEntries(Object.entries(options).filter(([, option]) => option !== undefined));
  if (challenge === null) return named;
  const task = [...fieldsOfKind('seed'), ...fieldsOfKind('puzzle')].find((name) =>
    String(options[name] ?? ''),
  );
  if (task) throw new RangeError(`A challenge cannot have a ${task}.`);
  if (options.ranked === false) throw new RangeError('A challenge is always ranked.');
  return { ...named, ...challengeSetup(challengeName(challenge)) };
}

/** What a replay may choose for itself, unless the options name it. */
function playersChoices(setup: Setup, { challenge }: VerifyOptions): RoundOptions {
  const { seed, startLevel, opponent, ranked, rules, mode } = setup;
  return {
    seed,
    startLevel,
    opponent,
    ranked,
    // The log of a match has the opponent's moves too, and nothing checks those. So a server must ask for that mode.
    ...(challenge && { rules, ...(!MODES[mode].match && { mode }) }),
  };
}

/** The fields that decide how a round plays, as JSON. Two ways to write one variant give the same texts. */
function comparable(setup: Setup): Record<string, string> {
  const fields = { ...setup, ...variantFieldsOf(setup) };
  const names = ['revision', ...ROUND_FIELD_NAMES, 'ranked'] as const;
  return Object.fromEntries(names.map((name) => [name, JSON.stringify(fields[name] ?? null)]));
}

/**
 * The number of the first piece that came too early, or 0. `HUMAN_LIMIT` applies only to a run of pieces that ends
 * with a clear, because anybody can place pieces faster by pressing nothing but the drop key.
 */
function firstTooFast(moves: readonly Move[]): number {
  const { interval, lead, rows } = HUMAN_LIMIT;
  // A point is the start of the round or a lock. Its `lead` is how many pieces the player is ahead of the limit there.
  const points = [{ at: 0, lines: 0 }, ...moves].map(({ at, lines }, pieces) => ({
    at,
    lines,
    lead: pieces - at / interval,
  }));
  let start = 0;
  let smallestLead = Infinity;
  for (let end = 1; end < points.length; end++) {
    const point = points[end]!;
    if (point.lines === points[end - 1]!.lines) continue;
    while (point.lines - points[start]!.lines >= rows)
      smallestLead = Math.min(smallestLead, points[start++]!.lead);
    if (point.lead - smallestLead > lead) return end;
  }
  return points.at(-1)!.at < (moves.length - 1) * SHORTEST_DROP_INTERVAL ? moves.length : 0;
}
