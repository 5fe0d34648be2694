import { oneLine, readJsonFile, type FileProblem } from '@tetris-elements/files';
import {
  checkReplay,
  HAND_IN_FILE_LIMIT,
  readHandIn,
  type HandIn,
  type Problem,
  type Replay,
  type TaskResult,
} from '@tetris-elements/formats';
import { inSlices } from '@tetris-elements/page';

/** What a pupil says of a task. A replay is here only if it has been played and ends as it claims. */
export interface Claim extends TaskResult {
  readonly replayProblem?: Problem;
}

/** A hand-in whose replays have been played. That depends on no lesson, so it is done once. */
export interface Submission extends Pick<HandIn, 'pupil' | 'lesson'> {
  readonly fileName: string;
  readonly handedInAt: Date;
  /** By task key. */
  readonly claims: ReadonlyMap<string, Claim>;
  /** The same for a copy of the file, whatever its name and its encoding. */
  readonly content: string;
}

/** A file that is not in the table. */
export type LeftOut = { readonly fileName: string } & (
  | { readonly cause: FileProblem | Problem }
  | { readonly cause: 'repeated'; readonly original: string }
  | { readonly cause: 'other-lesson'; readonly lesson: HandIn['lesson'] }
);

/** It never throws. */
export async function readSubmission(
  file: File,
  earlierByContent: ReadonlyMap<string, Submission>,
): Promise<Submission | LeftOut> {
  const fileName = file.name;
  const json = await readJsonFile(file, HAND_IN_FILE_LIMIT);
  const handIn = json.ok ? readHandIn(json.value) : json;
  if (!handIn.ok) return { fileName, cause: handIn.problem };

  const content = JSON.stringify(handIn.value);
  const original = earlierByContent.get(content);
  if (original) return { fileName, cause: 'repeated', original: original.fileName };

  const { pupil, lesson, handedInAt, results } = handIn.value;
  const claims = await inSlices(played(results));
  return { fileName, pupil: oneLine(pupil), lesson, handedInAt: new Date(handedInAt), claims, content };
}

function* played(results: readonly TaskResult<unknown>[]): Generator<void, Map<string, Claim>> {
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
  return claims;
}
