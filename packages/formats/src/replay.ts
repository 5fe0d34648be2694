import { END_REASONS, Playback, readLog } from '@tetris-elements/engine';
import * as v from 'valibot';
import { count, flag, oneOf, setup, text, whole } from './fields.js';
import { REPLAY_TIME_LIMIT } from './limits.js';
import { readFields, refuse, type Result } from './reading.js';
import { writeReplay, type Replay } from './replay-file.js';

export { FILE_LIMIT, REPLAY_TIME_LIMIT } from './limits.js';
export type { Problem, Result } from './reading.js';
export type { Replay } from './replay-file.js';

// Version 1 is fixed, and so is what the engine makes of it. A change to the rules needs a new version.
const VERSION_1 = v.object({
  format: oneOf(['tetris-elements/replay']),
  version: oneOf([1]),
  setup,
  log: text((log) => readLog(log) !== null),
  result: v.object({
    score: count,
    lines: count,
    elapsed: whole(0, REPLAY_TIME_LIMIT),
    won: flag,
    reason: oneOf(END_REASONS),
  }),
});

/** Gives a replay that has been played and ends as it claims, or says why not. It never throws. */
export function readReplay(value: unknown): Result<Replay> {
  const replay = readFields(value, 'replay', 1, VERSION_1);
  if (!replay.ok) return replay;
  const { result, log } = replay.value;
  const played = writeReplay(new Playback(replay.value, result.elapsed).last);
  if (!played) return refuse('mismatch', 'result.elapsed', 'is a time at which the round still runs');
  const fields = Object.keys(result) as (keyof typeof result)[];
  const wrong = fields.find((field) => played.result[field] !== result[field]);
  if (wrong) return refuse('mismatch', `result.${wrong}`, `should be ${played.result[wrong]}`);
  if (played.log !== log) return refuse('mismatch', 'log', 'has entries that the round never took');
  return { ok: true, value: played };
}
