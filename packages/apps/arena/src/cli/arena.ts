import { constants } from 'node:os';
import type { Translator } from '@tetris-elements/i18n';
import { scheduleLength, roundText, faultText, runContest, type RoundRecord } from '../index.js';
import type { Participants } from './participants.js';
import { log } from './log.js';
import type { Options } from './options.js';
import { LEFT_OUT_SHEET, ResultFolder } from './result-folder.js';
import { tableText } from './table.js';
import { outputTexts } from './messages.js';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays the contest, with its progress on the error output and its table on the standard output. Gives the exit code. */
export async function runArena(
  { contest, out }: Options,
  { participants, folders, equalCode, leftOut, hasModules, hasCommands }: Participants,
  t: Translator,
): Promise<number> {
  const texts = outputTexts(t);
  const names = participants.map(({ name }) => name);
  const folder = new ResultFolder(out, names, t);
  const total = scheduleLength(contest, participants.length);
  const records: RoundRecord[] = [];
  const interruption = new AbortController();
  // A shell expects 128 and the signal's number as the exit code.
  for (const name of INTERRUPTIONS) process.on(name, () => interruption.abort(128 + constants.signals[name]));

  const shownOutputs = new Set<string>();

  if (hasModules) log(texts.network);
  if (hasCommands) log(texts.rights);
  for (const each of folders) await each.prepare(interruption.signal);
  for await (const record of runContest(contest, participants, interruption.signal)) {
    const first = record.performances[0]!;
    records.push({ ...record, replay: null });
    folder.addReplay(record);
    log(`[${records.length}/${total}] ${names[first.entrant]} – ${roundText(record, first, names, t)}`);
    for (const { entrant, fault, output } of record.performances) {
      if (fault) log(`! ${names[entrant]} – ${faultText(fault, t)}`);
      // A bot that fails alike in each round has its output shown once.
      if (output && !shownOutputs.has(`${entrant} ${output}`))
        process.stderr.write(`${output.replace(/^/gm, '  | ')}\n`);
      shownOutputs.add(`${entrant} ${output}`);
    }
  }

  const results = { discipline: contest.discipline, rounds: contest.rounds, names, equalCode, records };
  if (interruption.signal.aborted) log(texts.interrupted);
  process.stdout.write(`\n${tableText(results, t)}\n\n`);
  await folder.addResults(contest, results, leftOut);
  if (leftOut.length) log(texts.leftOut(leftOut.length, LEFT_OUT_SHEET));
  log(texts.written(folder.path));
  return (interruption.signal.reason as number | undefined) ?? 0;
}
