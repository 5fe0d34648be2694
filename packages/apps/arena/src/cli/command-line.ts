import { existsSync } from 'node:fs';
import { IS_WINDOWS } from './system.js';

/** A path as one word of a shell's command. */
export function quoted(path: string): string {
  if (IS_WINDOWS) return /^[\w.:/\\-]+$/.test(path) ? path : `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/**
 * Puts quotes around each run of words that is an existing path, as in `py My Bots/bot.py`. Quotes inside quotes are
 * hard to get right, and Windows PowerShell drops them. A command that has quotes is left as it is.
 */
export function withPathsQuoted(command: string): string {
  if (/["']/.test(command)) return command;
  const words = command.split(' ');
  for (let start = 0; start < words.length; start++) {
    for (let end = words.length; end > start + 1; end--) {
      const path = words.slice(start, end).join(' ');
      if (!existsSync(path)) continue;
      words.splice(start, end - start, quoted(path));
      break;
    }
  }
  return words.join(' ');
}
