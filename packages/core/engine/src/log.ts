import { isRepeat, isSoftDrop } from './handling.js';
import { ACTIONS, HELD_ACTIONS, type Action, type Input, type OwnInput } from './inputs.js';

/**
 * A round's inputs as text. An entry is the milliseconds since the entry before, in base 36 and left out
 * if 0, then a capital letter: `rsL2kM` presses left after a second and releases it 92 ms later. An `O` before
 * the letter makes it the opponent's.
 */
export type Log = string;

/** Past this many characters a round is no longer recorded, so that its save still fits a 1 MB file. */
export const LOG_LIMIT = 950_000;

const PRESS_LETTERS: Record<Action, string> = {
  left: 'L',
  right: 'R',
  'soft-drop': 'D',
  'hard-drop': 'X',
  'rotate-left': 'A',
  'rotate-right': 'B',
  hold: 'H',
  'rotate-180': 'F',
};
/** Only the release of a held action counts, so no other is logged. */
const RELEASE_LETTERS: Partial<Record<Action, string>> = { left: 'M', right: 'S', 'soft-drop': 'E' };

const PRESSED_BY = new Map(ACTIONS.map((action) => [PRESS_LETTERS[action], action]));
const RELEASED_BY = new Map(HELD_ACTIONS.map((action) => [RELEASE_LETTERS[action], action]));

export interface TimedInput {
  readonly at: number;
  readonly input: Input;
}

export function logEntry(pause: number, input: Input): string {
  return (pause ? pause.toString(36) : '') + codeOf(input);
}

function codeOf(input: Input): string {
  switch (input.type) {
    case 'press':
      return PRESS_LETTERS[input.action];
    case 'release':
      return RELEASE_LETTERS[input.action]!;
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
  const pressed = PRESSED_BY.get(code);
  if (pressed) return { type: 'press', action: pressed };
  const released = RELEASED_BY.get(code);
  if (released) return { type: 'release', action: released };
  if (code === 'Q') return { type: 'resign' };
  if (code === 'C') return { type: 'charge' };
  return code.startsWith('T') ? repeatOf(numbersIn(code)) : softDropOf(numbersIn(code));
}

function numbersIn(code: string): number[] {
  return code.match(/\d+/g)?.map(Number) ?? [];
}

function repeatOf([delay, interval]: number[]): OwnInput | null {
  const repeat = delay === undefined ? null : { delay, interval: interval! };
  return isRepeat(repeat) ? { type: 'repeat', repeat } : null;
}

function softDropOf([factor]: number[]): OwnInput | null {
  const softDrop = factor === 0 ? 'instant' : (factor ?? null);
  return softDrop === null || isSoftDrop(softDrop) ? { type: 'soft-drop-speed', softDrop } : null;
}
