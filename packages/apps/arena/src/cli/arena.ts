import { constants } from 'node:os';
import { boutCount, boutWords, faultWords, runContest, type Bout } from '../index.js';
import type { Translator } from '@tetris-elements/i18n';
import type { Entrants } from './entrants.js';
import { note } from './note.js';
import type { Options } from './options.js';
import { LEFT_OUT_SHEET, ResultFolder } from './result-folder.js';
import { tableText } from './table.js';
import { notices } from './words.js';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays the contest, with its progress on the error output and its table on the standard output. Gives the exit code. */
export async function runArena(
  { contest, out }: Options,
  { entrants, equalCode, leftOut, hasModules, hasCommands }: Entrants,
  t: Translator,
): Promise<number> {
  const say = notices(t);
  const names = entrants.map(({ name }) => name);
  const folder = new ResultFolder(out, names, t);
  const total = boutCount(contest, entrants.length);
  const bouts: Bout[] = [];
  const interruption = new AbortController();
  // A shell expects 128 and the signal's number as the exit code.
  for (const name of INTERRUPTIONS) process.on(name, () => interruption.abort(128 + constants.signals[name]));

  const shownOutputs = new Set<string>();

  if (hasModules) note(say.network);
  if (hasCommands) note(say.rights);
  for await (const bout of runContest(contest, entrants, interruption.signal)) {
    const first = bout.performances[0]!;
    bouts.push({ ...bout, replay: null });
    folder.addReplay(bout);
    note(`[${bouts.length}/${total}] ${names[first.entrant]} – ${boutWords(bout, first, names, t)}`);
    for (const { entrant, fault, output } of bout.performances) {
      if (fault) note(`! ${names[entrant]} – ${faultWords(fault, t)}`);
      // A bot that fails alike in each round has its output shown once.
      if (output && !shownOutputs.has(`${entrant} ${output}`))
        process.stderr.write(`${output.replace(/^/gm, '  | ')}\n`);
      shownOutputs.add(`${entrant} ${output}`);
    }
  }

  const results = { discipline: contest.discipline, rounds: contest.rounds, names, equalCode, bouts };
  if (interruption.signal.aborted) note(say.interrupted);
  process.stdout.write(`\n${tableText(results, t)}\n\n`);
  await folder.addSheets(results, leftOut);
  if (leftOut.length) note(say.leftOut(leftOut.length, LEFT_OUT_SHEET));
  note(say.written(folder.path));
  return (interruption.signal.reason as number | undefined) ?? 0;
}
