import { isRepeat, isSoftDrop } from './handling.js';
import { ACTIONS, HELD_ACTIONS, type Input, type OwnInput } from './inputs.js';

/**
 * A round's inputs as text. An entry is the milliseconds since the entry before, in base 36 and left out
 * if 0, then a capital letter: `rsL2kM` presses left after a second and releases it 92 ms later. An `O` before
 * the letter makes it the rival's.
 */
export type Log = string;

/** Past this many characters a round is no longer recorded, so that its save still fits a 1 MB file. */
export const LOG_LIMIT = 950_000;

// In the order of ACTIONS.
const PRESSES = 'LRDXABHF';
const RELEASES = 'MSE';

export interface TimedInput {
  readonly at: number;
  readonly input: Input;
}

export function logEntry(pause: number, input: Input): string {
  return (pause ? pause.toString(36) : '') + codeOf(input);
}

function codeOf(input: Input): string {
  switch (input.type) {
    case 'rival':
      return `O${codeOf(input.input)}`;
    case 'resign':
      return 'Q';
    case 'charge':
      return 'C';
    case 'repeat':
      return `T(${input.repeat ? `${input.repeat.delay},${input.repeat.interval}` : ''})`;
    case 'soft-drop-speed':
      return `V(${input.softDrop === 'instant' ? 0 : (input.softDrop ?? '')})`;
    default:
      return (input.type === 'press' ? PRESSES : RELEASES)[ACTIONS.indexOf(input.action)]!;
  }
}

/** The inputs of a log, or null if it isn't one. */
export function readLog(log: Log): TimedInput[] | null {
  if (log.length > LOG_LIMIT) return null;
  const entry = /([0-9a-z]{0,9})(O?)([LRDXABHFMSECQ]|T\((?:\d{1,4},\d{1,4})?\)|V\(\d{0,2}\))/y;
  const inputs: TimedInput[] = [];
  let at = 0;
  while (entry.lastIndex < log.length) {
    const match = entry.exec(log);
    const input = match && inputOf(match[3]!);
    if (!input) return null;
    at += parseInt(match[1] || '0', 36);
    inputs.push({ at, input: match[2] ? { type: 'rival', input } : input });
  }
  return inputs;
}

function inputOf(code: string): OwnInput | null {
  if (PRESSES.includes(code)) return { type: 'press', action: ACTIONS[PRESSES.indexOf(code)]! };
  if (RELEASES.includes(code)) return { type: 'release', action: HELD_ACTIONS[RELEASES.indexOf(code)]! };
  if (code === 'Q') return { type: 'resign' };
  if (code === 'C') return { type: 'charge' };
  const [first = null, second] = code.match(/\d+/g)?.map(Number) ?? [];
  if (code.startsWith('T')) {
    const repeat = first === null ? null : { delay: first, interval: second! };
    return isRepeat(repeat) ? { type: 'repeat', repeat } : null;
  }
  const softDrop = first === 0 ? 'instant' : first;
  return softDrop === null || isSoftDrop(softDrop) ? { type: 'soft-drop-speed', softDrop } : null;
}
