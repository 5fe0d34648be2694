import type { ScormSession } from './session.js';

/** What the platform says about the pupil's attempt. */
export interface AttemptInfo {
  /** Only in a `graded` session does play count. A `review` is of an attempt that the platform has closed. */
  readonly mode: 'graded' | 'review' | 'preview';
  readonly score: number | null;
  readonly status: string;
  readonly masteryScore: number | null;
}

export function readAttemptInfo(session: ScormSession): AttemptInfo {
  const status = session.get('cmi.core.lesson_status') ?? '';
  const masteryScore = numberIn(session.get('cmi.student_data.mastery_score'));
  const isReview = session.get('cmi.core.lesson_mode') === 'review';
  // With a mastery score Moodle ends the first session as passed or failed, however little was played, and calls each
  // later one a review. The attempt was only suspended, and Moodle goes on grading it.
  const isSuspended =
    isReview &&
    masteryScore !== null &&
    (status === 'passed' || status === 'failed') &&
    session.get('cmi.core.entry') === 'resume';
  const ungraded = isReview ? 'review' : 'preview';
  return {
    mode: session.hasCredit || isSuspended ? 'graded' : ungraded,
    score: numberIn(session.get('cmi.core.score.raw')),
    status,
    masteryScore,
  };
}

/** The status only ever gets better. A `failed` is the platform's own, and stays until the pass mark is reached. */
export function statusAfter(
  before: string,
  { score, passMark, isDone }: { score: number | null; passMark: number | null; isDone: boolean },
): string {
  const hasMark = score !== null && passMark !== null;
  if (before === 'passed' || (hasMark && score >= passMark)) return 'passed';
  if (before === 'completed' || isDone) return 'completed';
  return before === 'failed' ? 'failed' : 'incomplete';
}

export function numberIn(text: string | null): number | null {
  const number = parseFloat(text ?? '');
  return Number.isFinite(number) ? number : null;
}
