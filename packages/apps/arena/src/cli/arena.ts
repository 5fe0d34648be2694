import { constants } from 'node:os';
import { failureOf } from '@tetris-elements/bots/hosting';
import type { Translator } from '@tetris-elements/i18n';
import { formatFor, runContest, type RoundRecord } from '../index.js';
import { participantOf, type Launch } from './launch.js';
import { log } from './log.js';
import { outputTexts } from './messages.js';
import type { Options } from './options.js';
import type { Entrant, Participants } from './participants.js';
import { ProgressOutput } from './progress-output.js';
import { LEFT_OUT_SHEET, ResultFolder } from './result-folder.js';
import { RoundThreads } from './round-threads.js';
import { tableText } from './table.js';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Plays the contest, with its progress on the error output and its table on the standard output. Gives the exit code. */
export async function runArena(
  { contest: settings, format: wantedFormat, cores, out, verbose }: Options,
  { entrants, equalCode, leftOut, hasModules, hasCommands }: Participants,
  t: Translator,
): Promise<number> {
  const texts = outputTexts(t);
  const names = entrants.map(({ name }) => name);
  const contest = { ...settings, format: formatFor(settings.discipline, names.length, wantedFormat) };
  const folder = new ResultFolder(out, names, t);
  const records: RoundRecord[] = [];
  const results = { ...contest, names, equalCode, records };
  const interruption = new AbortController();
  const { signal } = interruption;
  // A shell expects 128 and the signal's number as the exit code.
  for (const name of INTERRUPTIONS) process.on(name, () => interruption.abort(128 + constants.signals[name]));

  if (hasModules) log(texts.network);
  if (hasCommands) log(texts.rights);
  const launches = await prepareAll(entrants, signal);
  const participants = launches.map((launch, index) => participantOf(names[index]!, launch));
  const threads = new RoundThreads({ contest, launches, verbose });
  const progress = new ProgressOutput(results, verbose, t);
  try {
    const options = { lanes: cores, play: threads.play.bind(threads) };
    for await (const record of runContest(contest, participants, signal, options)) {
      records.push({ ...record, replay: null });
      folder.addReplay(record);
      progress.add(record);
    }
  } finally {
    progress.close();
    await threads.close();
  }

  if (signal.aborted) log(texts.interrupted);
  process.stdout.write(`\n${tableText(results, t)}\n\n`);
  await folder.addResults(contest, results, leftOut);
  if (leftOut.length) log(texts.leftOut(leftOut.length, LEFT_OUT_SHEET));
  log(texts.written(folder.path));
  return (signal.reason as number | undefined) ?? 0;
}

/** One after the other, because builds share their compiler's server and caches. A failure is reported at each start. */
async function prepareAll(entrants: readonly Entrant[], signal: AbortSignal): Promise<Launch[]> {
  const launches: Launch[] = [];
  for (const { prepare } of entrants) {
    try {
      launches.push(await prepare(signal));
    } catch (error) {
      launches.push({ kind: 'failed', failure: failureOf(error) });
    }
  }
  return launches;
}
