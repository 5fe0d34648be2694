import { oneLine } from '@tetris-elements/store/files';
import {
  checkReplay,
  type HandIn,
  type Problem,
  type Replay,
  type TaskResult,
} from '@tetris-elements/formats';

/** The pupil in whose folder a file was, in Moodle's download of an assignment. */
export interface Sender {
  readonly name: string;
  /** Moodle gives a pupil another one in each assignment. */
  readonly number: number;
}

/** A hand-in as it has arrived, which is all that is stored of it. */
export interface HandInFile {
  /** With its folders and zips. */
  readonly path: string;
  readonly sender: Sender | null;
  readonly handIn: HandIn<unknown>;
}

/** What a pupil's file says of a task. A replay is here only if it has been played and ends as it claims. */
export interface Claim extends TaskResult {
  readonly replayProblem?: Problem;
  /** It is of the task as it was before the teacher corrected it. */
  readonly isOfEarlierTask?: boolean | undefined;
}

/** A hand-in whose replays have been played. That depends on no lesson, so it is done once. */
export interface Submission extends HandInFile, Pick<HandIn, 'pupil' | 'work' | 'lesson'> {
  readonly handedInAt: Date;
  /** What `contentOf` gives for it. */
  readonly content: string;
  /** By task key. */
  readonly claims: ReadonlyMap<string, Claim>;
}

/** Why a file is refused. A saved table holds these codes, so none may be renamed. */
export const CAUSES = [
  'too-many',
  'too-much',
  'too-deep',
  'encrypted',
  'damaged',
  'other-archive',
  'empty-folder',
  'hidden',
  'too-large',
  'unreadable',
  'not-utf-8',
  'empty',
  'cut-off',
  'not-json',
  'not-a-hand-in',
  'newer-version',
  'malformed',
  'table-too-large',
  'table-among-others',
  'spreadsheet',
] as const;

export type Cause = (typeof CAUSES)[number];

/** A file that is no hand-in, or one that is in the table already. */
export type RefusedFile = { readonly path: string } & (
  { readonly cause: Cause } | { readonly cause: 'repeated'; readonly original: string }
);

/** A file that is not in the table. */
export type LeftOutFile =
  RefusedFile | { readonly path: string; readonly cause: 'other-lesson'; readonly lesson: HandIn['lesson'] };

/** The same for a copy of the file, whatever its name and its encoding, unless another pupil has sent it. */
export function contentOf({ sender, handIn }: HandInFile): string {
  return JSON.stringify([sender?.number, handIn]);
}

/** It yields wherever it may be interrupted. */
export function* checkReplays(file: HandInFile): Generator<void, Submission> {
  const { pupil, work, lesson, handedInAt, results } = file.handIn;
  const claims = new Map<string, Claim>();
  for (const result of results) {
    yield;
    const check = result.replay === null ? null : yield* checkReplay(result.replay);
    const replay: Replay | null = check?.ok ? check.value.replay : null;
    claims.set(result.task, {
      ...result,
      replay,
      ...(check?.ok === false && { replayProblem: check.problem }),
    });
  }
  return {
    ...file,
    pupil: oneLine(pupil),
    work,
    lesson,
    handedInAt: new Date(handedInAt),
    content: contentOf(file),
    claims,
  };
}
