// `contest.json`, which the command writes beside its CSV files. The replays are files of their own.
import * as v from 'valibot';
import { MAX_BOTS, type Contest } from './contest.js';
import type { Results, RoundRecord } from './results.js';
import { recordsInOrder } from './schedule.js';
import { CONTEST, RECORD_FIELDS, wholeNumber } from './schemas.js';

export const CONTEST_FILE_NAME = 'contest.json';
/** In bytes. A match without errors takes about 400. */
export const CONTEST_FILE_LIMIT = 100_000_000;

const FORMAT = 'tetris-elements/contest';
const VERSION = 1;

export interface ContestFile {
  readonly contest: Contest;
  /** Its records have no replays. A contest that was stopped has fewer records than its schedule. */
  readonly results: Results;
  /** For each record, the name of its replay in the folder `replays`, or null if it has none. */
  readonly replayFiles: readonly (string | null)[];
}

export type ContestFileProblem = 'not-a-contest' | 'newer-version' | 'malformed';

const FILE = v.object({
  version: v.literal(VERSION),
  settings: CONTEST,
  names: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_BOTS)),
  equalCode: v.array(v.array(wholeNumber(0))),
  records: v.array(
    v.object({ ...RECORD_FIELDS, replayFile: v.nullable(v.pipe(v.string(), v.regex(/^[^/\\]+\.json$/))) }),
  ),
});

/** Gives plain data for `JSON.stringify`. */
export function writeContestFile({ contest, results, replayFiles }: ContestFile): object {
  const { names, equalCode = names.map(() => []), records } = results;
  return {
    format: FORMAT,
    version: VERSION,
    settings: contest,
    names,
    equalCode,
    records: records.map(({ round, stage, level, performances }, index) => ({
      round,
      stage,
      level,
      performances,
      replayFile: replayFiles[index] ?? null,
    })),
  };
}

/** Takes any parsed JSON, and never throws. */
export function readContestFile(
  value: unknown,
):
  | { readonly ok: true; readonly value: ContestFile }
  | { readonly ok: false; readonly problem: ContestFileProblem } {
  const { format, version } = Object(value) as Record<string, unknown>;
  if (format !== FORMAT) return { ok: false, problem: 'not-a-contest' };
  if (Number.isInteger(version) && (version as number) > VERSION)
    return { ok: false, problem: 'newer-version' };
  const parsed = v.safeParse(FILE, value, { abortEarly: true });
  if (!parsed.success) return { ok: false, problem: 'malformed' };

  const { settings: contest, names, equalCode, records: stored } = parsed.output;
  const replayFiles: (string | null)[] = [];
  const records = stored.map(({ replayFile, ...record }): RoundRecord => {
    replayFiles.push(replayFile);
    return { ...record, replay: null };
  });
  const { discipline, rounds } = contest;
  const results = { discipline, format: contest.format, rounds, names, equalCode, records };
  const isConsistent =
    equalCode.length === names.length &&
    equalCode.flat().every((bot) => bot < names.length) &&
    recordsInOrder(results, (index) => records[index]).length === records.length;
  return isConsistent
    ? { ok: true, value: { contest, results, replayFiles } }
    : { ok: false, problem: 'malformed' };
}
