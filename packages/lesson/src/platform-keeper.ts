import { TEXT_LIMITS } from '@tetris-elements/formats';
import { sessionOf, type Session } from '@tetris-elements/scorm';
import type { Keeper, Kept } from './keeper.js';
import { readPlatformData, writePlatformData } from './platform-data.js';

export type PlatformTrouble = 'missing' | 'refused';

/** Keeps progress in a learning platform, and nothing on this computer: the next pupil may sit at it. */
export class PlatformKeeper implements Keeper {
  readonly pupil: string | null;
  /** Why the platform lacks the latest progress. A later write that arrives ends it. */
  trouble: PlatformTrouble | null = null;

  /** Null also if the progress could not be read, since a write would then wipe out what the platform has. */
  private readonly session: Session | null;
  /** All of this visit's progress, with the replays that the platform has no room for. */
  private kept: Kept;

  constructor(page: Window) {
    const session = sessionOf(page);
    const data = session?.get('cmi.suspend_data') ?? null;
    this.session = data === null ? null : session;
    if (!this.session) this.trouble = session ? 'refused' : 'missing';
    this.kept = readPlatformData(data ?? '');
    this.pupil = spokenName(session?.get('cmi.core.student_name') ?? '');
  }

  read(keys: readonly string[]): Kept {
    const { current, records } = this.kept;
    const wanted = new Set(keys);
    return {
      current: current !== null && wanted.has(current) ? current : null,
      records: new Map([...records].filter(([key]) => wanted.has(key))),
    };
  }

  write(
    { current, records }: Kept,
    changedKeys: readonly string[],
    keys: readonly string[],
  ): readonly string[] {
    this.kept = { current, records: new Map([...this.kept.records, ...records]) };
    if (!this.session) return changedKeys;
    const solved = keys.filter((key) => this.kept.records.get(key)?.solved).length;
    // Rounded down, so that only a whole lesson gives 100.
    const score = solved && Math.floor((100 * solved) / keys.length);
    // A platform with a pass mark sets this itself, and another visit must not take it away.
    const hasPassed = this.session.get('cmi.core.lesson_status') === 'passed';
    const arrived = this.session.set({
      'cmi.suspend_data': writePlatformData(this.kept, keys),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(score),
      ...(!hasPassed && { 'cmi.core.lesson_status': score === 100 ? 'completed' : 'incomplete' }),
    });
    this.trouble = arrived ? null : 'refused';
    return arrived ? [] : changedKeys;
  }
}

/** A platform says "Last, First". */
function spokenName(listed: string): string | null {
  const name = listed.replace(/^([^,]*),(.*)$/s, '$2 $1').replace(/\s+/g, ' ');
  return name.trim().slice(0, TEXT_LIMITS.pupil) || null;
}
