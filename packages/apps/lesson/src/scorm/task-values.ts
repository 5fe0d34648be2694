import type { Values } from './session.js';

export interface TaskReport {
  readonly title: string;
  readonly state: 'solved' | 'tried' | 'untried';
}

const STATES = {
  solved: { status: 'passed', result: 'correct', sign: '✓' },
  tried: { status: 'incomplete', result: 'wrong', sign: '✗' },
  untried: { status: 'not attempted', result: 'neutral', sign: '–' },
};
const LONGEST_TITLE = 200;
const SPELLINGS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', Ä: 'Ae', Ö: 'Oe', Ü: 'Ue', ß: 'ss' };

/** Reports each task as an objective and as an interaction, since a platform may show only one of the two. */
export function taskValues(tasks: readonly TaskReport[]): Values {
  const entries = tasks.flatMap(({ title, state }, index): [string, string][] => {
    const { status, result, sign } = STATES[state];
    const id = identifier(`${index + 1} ${title}`);
    // Half of a surrogate pair would make the platform's `encodeURIComponent` throw.
    const text = title.slice(0, LONGEST_TITLE).replace(/\p{Surrogate}/gu, '');
    return [
      [`cmi.objectives.${index}.id`, id],
      [`cmi.objectives.${index}.status`, status],
      [`cmi.interactions.${index}.id`, id],
      [`cmi.interactions.${index}.type`, 'fill-in'],
      [`cmi.interactions.${index}.student_response`, `${sign} ${text || index + 1}`],
      [`cmi.interactions.${index}.result`, result],
    ];
  });
  return Object.fromEntries(entries);
}

/** An identifier may have only ASCII, and no spaces. */
function identifier(text: string): string {
  const spelled = text.normalize().replace(/[äöüÄÖÜß]/g, (letter) => SPELLINGS[letter]!);
  const unaccented = spelled.normalize('NFD').replace(/\p{Mark}/gu, '');
  return unaccented
    .match(/[a-z\d]+/gi)!
    .join('_')
    .slice(0, LONGEST_TITLE);
}
