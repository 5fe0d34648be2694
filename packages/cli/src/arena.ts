import { constants } from 'node:os';
import {
  boutCount,
  boutWords,
  faultWords,
  runContest,
  type Bout,
  type Entrant,
} from '@tetris-elements/arena';
import { oneLine } from '@tetris-elements/files';
import type { Translator } from '@tetris-elements/i18n';
import type { Options } from './options.js';
import { ResultFolder } from './result-folder.js';
import { tableText } from './table.js';
import { notices } from './words.js';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays the contest, with its progress on the error output and its table on the standard output. Gives the exit code. */
export async function runArena(
  { contest, out }: Options,
  entrants: readonly Entrant[],
  t: Translator,
): Promise<number> {
  const say = notices(t);
  const note = (line: string): boolean => process.stderr.write(`${oneLine(line)}\n`);
  const names = entrants.map(({ name }) => name);
  const folder = new ResultFolder(out, names, t);
  const total = boutCount(contest, entrants.length);
  const bouts: Bout[] = [];
  const interruption = new AbortController();
  // A shell expects 128 and the signal's number as the exit code.
  for (const name of INTERRUPTIONS) process.on(name, () => interruption.abort(128 + constants.signals[name]));

  note(say.rights);
  for await (const bout of runContest(contest, entrants, interruption.signal)) {
    const first = bout.performances[0]!;
    bouts.push({ ...bout, replay: null });
    folder.addReplay(bout);
    note(`[${bouts.length}/${total}] ${names[first.entrant]} – ${boutWords(bout, first, names, t)}`);
    for (const { entrant, fault } of bout.performances)
      if (fault) note(`! ${names[entrant]} – ${faultWords(fault, t)}`);
  }

  const results = { discipline: contest.discipline, rounds: contest.rounds, names, bouts };
  if (interruption.signal.aborted) note(say.interrupted);
  process.stdout.write(`\n${tableText(results, t)}\n\n`);
  await folder.addSheets(results);
  note(say.written(folder.path));
  return (interruption.signal.reason as number | undefined) ?? 0;
}
