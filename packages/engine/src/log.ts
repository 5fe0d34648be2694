import { ACTIONS, HELD_ACTIONS, type Input } from './inputs.js';
import { isRepeat } from './rules.js';

/**
 * A round's inputs as text. An entry is the milliseconds since the entry before, in base 36 and left out
 * if 0, then a capital letter: `rsL2kM` presses left after a second and releases it 92 ms later.
 */
export type Log = string;

/** Past this many characters a round is no longer recorded, so that its save still fits a 1 MB file. */
export const LOG_LIMIT = 950_000;

// In the order of ACTIONS.
const PRESSES = 'LRDXABH';
const RELEASES = 'MSE';

export interface TimedInput {
  readonly at: number;
  readonly input: Input;
}

export function logEntry(pause: number, input: Input): string {
  const time = pause ? pause.toString(36) : '';
  if (input.type === 'repeat') {
    return `${time}T(${input.repeat ? `${input.repeat.delay},${input.repeat.interval}` : ''})`;
  }
  return time + (input.type === 'press' ? PRESSES : RELEASES)[ACTIONS.indexOf(input.action)]!;
}

/** The inputs of a log, or null if it isn't one. */
export function readLog(log: Log): TimedInput[] | null {
  if (log.length > LOG_LIMIT) return null;
  const entry = /([0-9a-z]{0,9})(?:([LRDXABHMSE])|T\((?:(\d{1,4}),(\d{1,4}))?\))/y;
  const inputs: TimedInput[] = [];
  let at = 0;
  while (entry.lastIndex < log.length) {
    const match = entry.exec(log);
    if (!match) return null;
    const [, pause, letter, delay, interval] = match;
    at += parseInt(pause || '0', 36);
    const repeat = delay ? { delay: Number(delay), interval: Number(interval) } : null;
    if (!isRepeat(repeat)) return null;
    inputs.push({ at, input: letter ? inputOf(letter) : { type: 'repeat', repeat } });
  }
  return inputs;
}

function inputOf(letter: string): Input {
  const action = ACTIONS[PRESSES.indexOf(letter)];
  return action
    ? { type: 'press', action }
    : { type: 'release', action: HELD_ACTIONS[RELEASES.indexOf(letter)]! };
}
