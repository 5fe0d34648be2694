import * as v from 'valibot';
import { CONTEST, DISCIPLINES } from '@tetris-elements/arena';
import { readJsonFile } from '@tetris-elements/store/files';
import { str, type Translator } from '@tetris-elements/i18n';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';
import { parsed } from '../storage/index.js';
import {
  BOT,
  ROUND_RECORD,
  recordsInOrder,
  CRASH,
  PARTICIPANTS,
  LEFT_OUT,
  recordOf,
  type BotRecord,
  type ContestRecord,
  type LeftOut,
} from './records.js';

const FORMAT = 'tetris-elements/arena';
const NEWEST_VERSION = 3;

/** In bytes. A browser cannot hold a much longer text. */
const ARENA_FILE_LIMIT = 500_000_000;

export interface ArenaFile {
  readonly bots: readonly BotRecord[];
  readonly leftOut: readonly LeftOut[];
  readonly contests: readonly ContestRecord[];
}

type ArenaFileProblem = Parameters<typeof fileProblemText>[0] | 'not-an-arena';

const SAVED_CONTEST = v.pipe(
  v.object({
    settings: CONTEST,
    entrants: PARTICIPANTS,
    bouts: v.array(ROUND_RECORD),
    crash: v.optional(CRASH),
    isHidden: v.optional(v.boolean()),
  }),
  v.check(
    (contest) => recordsInOrder(contest, (index) => contest.bouts[index]).length === contest.bouts.length,
  ),
);

const FILE = v.object({
  version: v.picklist([1, 2, 3]),
  bots: v.pipe(v.array(BOT), v.maxLength(1000)),
  leftOut: LEFT_OUT,
  contests: v.pipe(v.array(SAVED_CONTEST), v.maxLength(DISCIPLINES.length)),
});

/** Undefined if it would be too large to open again. */
export function writeArenaFile({ bots, leftOut, contests }: ArenaFile): Blob | undefined {
  const records = contests.map(({ settings, entrants, bouts, crash, isHidden }) => ({
    settings,
    entrants,
    bouts,
    crash,
    isHidden: isHidden || undefined,
  }));
  try {
    const text = JSON.stringify({
      format: FORMAT,
      version: NEWEST_VERSION,
      bots: bots.map(recordOf),
      leftOut,
      contests: records,
    });
    const file = new Blob([text, '\n'], { type: 'application/json' });
    return file.size > ARENA_FILE_LIMIT ? undefined : file;
  } catch {
    // The text is longer than a string can be.
    return undefined;
  }
}

/** It never throws. */
export async function readArenaFile(file: Blob): Promise<ArenaFile | ArenaFileProblem> {
  const json = await readJsonFile(file, ARENA_FILE_LIMIT);
  if (!json.ok) return json.problem;
  const { format, version } = Object(json.value) as Record<string, unknown>;
  if (format !== FORMAT) return 'not-an-arena';
  if (Number.isInteger(version) && (version as number) > NEWEST_VERSION) return 'newer-version';
  return parsed(FILE, json.value) ?? 'malformed';
}

export function arenaFileProblemText(problem: ArenaFileProblem, t: Translator): string {
  return problem === 'not-an-arena'
    ? t.msg('This file was not saved in the arena.', { id: 'arena.open.other', desc: 'Why it was refused' })
    : fileProblemText(problem, t, ARENA_FILE_LIMIT);
}

export function tooLargeText({ msg }: Translator): string {
  return msg(
    str`The file would be larger than ${ARENA_FILE_LIMIT / 1e6} MB. Save the tables as CSV instead.`,
    {
      id: 'arena.save.too-large',
      desc: 'Why no file was saved',
    },
  );
}
