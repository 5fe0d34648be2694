import { Chronicle, Playback, type Outcome, type Recording, type Round } from '@tetris-elements/engine';
import { REPLAY_TIME_LIMIT } from './limits.js';
import { readFields, refuse, type Result } from './read-fields.js';
import { REPLAY_SCHEMAS, storedSetup, versionFor } from './versions.js';

/** A finished round as plain JSON: its start, its timed inputs and how it ended. */
export interface Replay extends Recording {
  readonly format: 'tetris-elements/replay';
  readonly version: number;
  readonly result: Outcome & { readonly score: number; readonly lines: number; readonly elapsed: number };
}

/** It gives null if the round isn't over, if its log became too long, or if it lasted longer than a replay may. */
export function writeReplay({ setup, log, outcome, score, lines, elapsed }: Round): Replay | null {
  if (!outcome || log === null || elapsed > REPLAY_TIME_LIMIT) return null;
  return {
    format: 'tetris-elements/replay',
    version: versionFor(setup),
    setup: storedSetup(setup),
    log,
    result: { score, lines, elapsed, ...outcome },
  };
}

/** For a log with more characters than this, checking its syntax is a step of its own. */
const LONG_LOG = 100_000;

/** A replay that ends as it claims, the playback that has shown this, and what happened in it. */
export interface CheckedReplay {
  readonly replay: Replay;
  readonly playback: Playback;
  readonly chronicle: Chronicle;
}

/** Gives a replay that has been played and ends as it claims, or says why not. It never throws. */
export function readReplay(value: unknown): Result<Replay> {
  const checked = checkReplayAtOnce(value);
  return checked.ok ? { ok: true, value: checked.value.replay } : checked;
}

/** Runs all steps of `checkReplay`. */
export function checkReplayAtOnce(value: unknown): Result<CheckedReplay> {
  const check = checkReplay(value);
  let step = check.next();
  while (!step.done) step = check.next();
  return step.value;
}

/** Like `readReplay`, but a long one takes several steps, between which a page can handle input. */
export function* checkReplay(value: unknown): Generator<void, Result<CheckedReplay>> {
  const replay = readFields<Replay>(value, 'replay', REPLAY_SCHEMAS);
  if (!replay.ok) return replay;
  const { result, log } = replay.value;
  if (log.length > LONG_LOG) yield;
  const playback = new Playback(replay.value, result.elapsed);
  const chronicle = new Chronicle(playback.round);
  while (playback.scout(chronicle.addStep)) yield;
  const played = writeReplay(playback.last);
  if (!played) return refuse('mismatch', 'result.elapsed', 'is a time at which the round still runs');
  const fields = Object.keys(result) as (keyof typeof result)[];
  const wrong = fields.find((field) => played.result[field] !== result[field]);
  if (wrong) return refuse('mismatch', `result.${wrong}`, `should be ${played.result[wrong]}`);
  if (played.log !== log) return refuse('mismatch', 'log', 'has entries that the round never took');
  return { ok: true, value: { replay: played, playback, chronicle } };
}
