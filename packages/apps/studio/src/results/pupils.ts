import { oneLine } from '@tetris-elements/store/files';
import { groupBy, groupByPupil, nameKey, otherNamesOfWork } from '@tetris-elements/formats';
import type { Sender, Submission } from './submission.js';

/** One pupil's hand-ins of one lesson. */
export interface Pupil {
  /** The oldest first. */
  readonly submissions: readonly Submission[];
  /** Moodle's name for the pupil if there is one, as anyone can type any name. */
  readonly name: string;
  readonly typedName: string;
  readonly sender: Sender | null;
  /** Whether another pupil has that name too. */
  readonly sharesName: boolean;
  /** Who else has handed in this piece of work. */
  readonly sameWork: readonly string[];
}

/** By name, then by time. */
export function pupilsOf(submissions: readonly Submission[]): Pupil[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: 'accent' });
  const pupils = groupsOf(submissions)
    .map((group) => {
      const own = group.toSorted((a, b) => +a.handedInAt - +b.handedInAt);
      const sender = own.find((submission) => submission.sender)?.sender ?? null;
      const typedName = own.at(-1)!.pupil;
      return { submissions: own, sender, typedName, name: sender?.name ?? typedName };
    })
    .sort((a, b) => compare(a.name, b.name) || +a.submissions[0]!.handedInAt - +b.submissions[0]!.handedInAt);

  const workIds = ({ submissions: own }: (typeof pupils)[number]): string[] =>
    own.flatMap(({ work }) => work?.id ?? []);
  const byName = groupBy(pupils, ({ name }) => nameKey(name));
  const works = pupils.flatMap((pupil) => workIds(pupil).map((id) => ({ id, pupil })));
  const byWork = groupBy(works, ({ id }) => id);
  return pupils.map((pupil) => {
    const holders = [...new Set(workIds(pupil).flatMap((id) => byWork.get(id)!.map((work) => work.pupil)))];
    const typed = new Set(holders.map(({ typedName }) => nameKey(typedName)));
    // The work may also have been handed in by somebody whose file is not here.
    const absent = pupil.submissions
      .flatMap((submission) => otherNamesOfWork(submission, []).map(oneLine))
      .filter((name) => !typed.has(nameKey(name)));
    const present = holders.filter((other) => other !== pupil).map(({ name }) => name);
    return {
      ...pupil,
      sharesName: byName.get(nameKey(pupil.name))!.length > 1,
      sameWork: [...new Set([...present, ...absent])],
    };
  });
}

/**
 * Moodle knows who has sent a file, so two of its pupils never share a row, and one pupil's files with one name in
 * them always do. A file that came another way joins the row with its work, if there is just one.
 */
function groupsOf(submissions: readonly Submission[]): Submission[][] {
  const groups = new Map<unknown, Submission[]>();
  const keyOf = ({ sender, pupil }: Submission): string | null =>
    sender && JSON.stringify([sender, nameKey(pupil)]);
  for (const group of groupByPupil(submissions)) {
    const keys = [...new Set(group.flatMap((submission) => keyOf(submission) ?? []))];
    for (const submission of group) {
      const key = keyOf(submission) ?? (keys.length === 1 ? keys[0] : group);
      groups.set(key, [...(groups.get(key) ?? []), submission]);
    }
  }
  return [...groups.values()];
}
