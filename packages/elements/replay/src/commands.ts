import type { Command } from '@tetris-elements/protocol';

/** A replay takes a game's commands, and ignores those that would change the round. */
export type ReplayCommand =
  | Command
  /** `time` counts the milliseconds since the round began. */
  | { readonly type: 'seek'; readonly time: number }
  /** Goes to where a piece comes into play. A negative number goes back. */
  | { readonly type: 'step'; readonly pieces: number }
  | { readonly type: 'speed'; readonly speed: number };

const SLOWEST = 0.25;
const FASTEST = 16;

/** Whether a replay carries out a type of command or ignores it. The type checker asks for every type. */
const CARRIES_OUT: Record<ReplayCommand['type'], boolean> = {
  start: true,
  pause: true,
  resume: true,
  abort: true,
  seek: true,
  step: true,
  speed: true,
  configure: true,
  press: false,
  release: false,
  exit: false,
  open: false,
  save: false,
  load: false,
  read: false,
  restart: false,
  undo: false,
  hint: false,
  assist: false,
};
const TYPES = Object.keys(CARRIES_OUT) as ReplayCommand['type'][];

/** What is wrong with a command, if anything. Commands come from page scripts, so they may be anything. */
export function commandProblem(command: unknown): string | undefined {
  const { type, time, pieces, speed } = Object(command) as Record<string, unknown>;
  if (!TYPES.includes(type as ReplayCommand['type'])) {
    return `A command's type is one of ${TYPES.filter((name) => CARRIES_OUT[name]).join(', ')}.`;
  }
  if (type === 'seek' && (typeof time !== 'number' || Number.isNaN(time))) {
    return 'The seek command takes a number of milliseconds as its time.';
  }
  if (type === 'step' && !Number.isInteger(pieces)) {
    return 'The step command takes a whole number as its pieces.';
  }
  if (type === 'speed' && !(typeof speed === 'number' && speed >= SLOWEST && speed <= FASTEST)) {
    return `The speed command takes a number from ${SLOWEST} to ${FASTEST} as its speed.`;
  }
  return undefined;
}
