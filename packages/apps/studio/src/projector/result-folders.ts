// Reads the folders that the command has written, wherever they lie among files, folders and zips.
import {
  CONTEST_FILE_NAME,
  CONTEST_FILE_LIMIT,
  readContestFile,
  roundOptionsOf,
  type Contest,
  type ContestFileProblem,
  type Results,
  type RoundRecord,
} from '@tetris-elements/arena';
import { seedOf } from '@tetris-elements/engine';
import { inSlices } from '@tetris-elements/engine/slices';
import { checkReplay, FILE_LIMIT, type Replay } from '@tetris-elements/formats';
import {
  readClassFiles,
  type ClassFile,
  type ClassFileProblem,
  type PathFilter,
  type Source,
} from '@tetris-elements/store/class-files';
import { readJsonFile, type FileProblem } from '@tetris-elements/store/files';
import { shownRecords } from './contest-show.js';

/** The command has always written this file, so it marks a folder of results that lacks its `contest.json`. */
const ROUNDS_SHEET = 'rounds.csv';
const REPLAYS = 'replays/';

export interface AddedContest {
  /** The folder or the file that it comes from. */
  readonly path: string;
  readonly contest: Contest;
  readonly results: Results;
  /** How many of the show's replays could not be used. */
  readonly lostReplays: number;
  /** The limit that has kept replays from being read. */
  readonly limit?: ClassFileProblem | undefined;
}

export interface RefusedFolder {
  readonly path: string;
  readonly problem: ClassFileProblem | FileProblem | 'no-contest-file' | 'no-contest' | ContestFileProblem;
}

export interface FoundContests {
  readonly contests: readonly AddedContest[];
  readonly refused: readonly RefusedFolder[];
  /** Whether a path is that of a folder's `contest.json` or one of its replays. */
  readonly isTaken: PathFilter;
}

/** It reads only the replays that are shown, so a contest may have any number of others. It never throws. */
export async function readResultFolders(sources: readonly Source[]): Promise<FoundContests> {
  const isMark = (path: string): boolean =>
    [CONTEST_FILE_NAME, ROUNDS_SHEET].includes(path.split('/').at(-1)!);
  const { files, leftOut } = await readClassFiles(sources, CONTEST_FILE_LIMIT, isMark);
  const marks = [...files, ...leftOut].filter(({ path }) => isMark(path));
  const prefixes = [...new Set(marks.map(({ path }) => path.replace(/[^/]*$/, '')))];
  const contests: AddedContest[] = [];
  const refused: RefusedFolder[] = [];
  for (const prefix of prefixes) {
    const path = prefix + CONTEST_FILE_NAME;
    const found = marks.filter((mark) => mark.path === path);
    if (!found.length)
      refused.push({ path: prefix.slice(0, -1) || ROUNDS_SHEET, problem: 'no-contest-file' });
    // Two folders of one name may be dropped together.
    for (const file of found) {
      const read = 'problem' in file ? file.problem : await readFolder(file, prefix, sources);
      if (typeof read === 'string') refused.push({ path, problem: read });
      else contests.push(read);
    }
  }
  const isTaken = (path: string): boolean =>
    prefixes.some((prefix) => path === prefix + CONTEST_FILE_NAME || path.startsWith(prefix + REPLAYS));
  return { contests, refused, isTaken };
}

async function readFolder(
  file: ClassFile,
  prefix: string,
  sources: readonly Source[],
): Promise<AddedContest | RefusedFolder['problem']> {
  const json = await readJsonFile(file.content, CONTEST_FILE_LIMIT);
  if (!json.ok) return json.problem;
  const read = readContestFile(json.value);
  if (!read.ok) return read.problem;
  const { contest, results, replayFiles } = read.value;

  const shown = new Set(shownRecords(results));
  const paths = results.records.map((record, index) => {
    const name = shown.has(record) && replayFiles[index];
    // `readClassFiles` gives normalized paths.
    return name ? (prefix + REPLAYS + name).normalize() : undefined;
  });
  const wanted = new Set(paths.flatMap((path) => path ?? []));
  const { files, leftOut } = await readClassFiles(sources, FILE_LIMIT, (path) => wanted.has(path));
  const contents = new Map(files.map(({ path, content }) => [path, content]));
  const records: RoundRecord[] = [];
  for (const [index, record] of results.records.entries()) {
    const content = contents.get(paths[index] ?? '');
    records.push({ ...record, replay: content ? await replayOf(record, contest, content) : null });
  }
  return {
    path: prefix.slice(0, -1) || CONTEST_FILE_NAME,
    contest,
    results: { ...results, records },
    lostReplays: wanted.size - records.filter(({ replay }) => replay).length,
    limit: leftOut.find(({ problem }) => problem === 'too-many' || problem === 'too-much')?.problem,
  };
}

/** Null unless the file is a valid replay of this very round. */
async function replayOf(record: RoundRecord, contest: Contest, file: Blob): Promise<Replay | null> {
  const json = await readJsonFile(file, FILE_LIMIT);
  const checked = json.ok ? await inSlices(checkReplay(json.value)) : undefined;
  if (!checked?.ok) return null;
  const { replay } = checked.value;
  const { score, lines } = record.performances[0]!;
  const { mode, seed } = roundOptionsOf(contest, record.round);
  const isOfRound = replay.setup.mode === mode && replay.setup.seed === seedOf(String(seed));
  return isOfRound && replay.result.score === score && replay.result.lines === lines ? replay : null;
}
