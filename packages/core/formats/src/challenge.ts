// A challenge is a name from which the game and a server work out the same pieces.
import { seedOf } from '@tetris-elements/engine';

/** The most characters of a challenge's name. */
export const CHALLENGE_LIMIT = 60;

const DAY = 86_400_000;

/**
 * The name of the challenge that a text means at a time: `2026-12-31` for `daily`, the ISO week `2026-W53` for `weekly`,
 * and else the text itself. Days are those of UTC, so that all players and the server change at the same moment.
 * Throws a RangeError if the text is empty or too long.
 */
export function challengeName(challenge: string, time: number | Date = Date.now()): string {
  const name = typeof challenge === 'string' ? challenge.trim() : '';
  if (!name || name.length > CHALLENGE_LIMIT)
    throw new RangeError(`A challenge is a text of 1 to ${CHALLENGE_LIMIT} characters.`);
  if (name.toLowerCase() === 'daily') return new Date(time).toISOString().slice(0, 10);
  if (name.toLowerCase() === 'weekly') return isoWeek(new Date(time));
  return name.normalize().replace(/\s+/g, ' ');
}

/** What all rounds of the challenge with this name have in common. */
export function challengeSetup(name: string): { seed: number; ranked: true } {
  // Changing the prefix would change the pieces of every challenge, and servers would refuse all replays.
  return { seed: seedOf(`challenge:${name}`), ranked: true };
}

/** A week begins on Monday, and belongs to the year of its Thursday. */
function isoWeek(date: Date): string {
  const daysSinceMonday = (date.getUTCDay() + 6) % 7;
  const thursday = new Date(date.getTime() + (3 - daysSinceMonday) * DAY);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY)) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}
