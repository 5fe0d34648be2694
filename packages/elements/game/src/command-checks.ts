import { ACTIONS } from '@tetris-elements/engine';
import { READINGS, type Command } from '@tetris-elements/protocol';

// prettier-ignore
const TYPES: readonly Command['type'][] = [
  'start', 'restart', 'pause', 'resume', 'abort', 'exit', 'open', 'press', 'release',
  'undo', 'hint', 'assist', 'save', 'load', 'configure', 'read',
];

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
