import { ACTIONS } from '@tetris-elements/engine';
import { READINGS, type Command, type Status } from '@tetris-elements/protocol';

/** Every type of command, with the statuses in which it applies. In any other status it is ignored. */
const STATUSES: Record<Command['type'], readonly Status[] | 'any'> = {
  start: ['ready', 'over'],
  restart: ['playing', 'paused', 'over'],
  pause: 'any',
  resume: ['paused'],
  abort: ['ready', 'playing', 'paused', 'over'],
  exit: ['ready', 'playing', 'paused', 'over'],
  open: ['closed'],
  press: 'any',
  release: 'any',
  undo: ['playing', 'over'],
  hint: 'any',
  assist: ['playing', 'paused'],
  save: ['playing', 'paused'],
  load: ['ready', 'over'],
  configure: 'any',
  read: 'any',
};
const TYPES = Object.keys(STATUSES);

export function appliesIn(status: Status, type: Command['type']): boolean {
  return STATUSES[type] === 'any' || STATUSES[type].includes(status);
}

/** What is wrong with a command, if anything. Commands come from page scripts, so they may be anything. */
export function commandProblem(command: unknown): string | undefined {
  const { type, action, settings, topic } = Object(command) as Record<string, unknown>;
  const unlessOneOf = (field: string, value: unknown, choices: readonly unknown[]): string | undefined => {
    if (choices.includes(value)) return undefined;
    const shown = typeof value === 'string' ? `"${value.slice(0, 60)}"` : typeof value;
    return `A command's ${field} is one of ${choices.join(', ')}; not ${shown}.`;
  };
  if (type === 'press' || type === 'release') return unlessOneOf('action', action, ACTIONS);
  if (type === 'read') return unlessOneOf('topic', topic, READINGS);
  if (type === 'configure' && (typeof settings !== 'object' || !settings)) {
    return 'The configure command takes an object as its settings.';
  }
  return unlessOneOf('type', type, TYPES);
}
