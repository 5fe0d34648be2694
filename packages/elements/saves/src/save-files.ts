import { FILE_LIMIT, readRound, writeRound, type Problem } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { fitsPageSetup, type PageSetup } from '@tetris-elements/protocol';
import { addSave, isTime, type Save } from '@tetris-elements/store';
import { downloadJson, readJsonFile, type FileProblem } from '@tetris-elements/store/files';
import { fileProblemText } from '@tetris-elements/tetris-ui/names';

type ImportProblem = FileProblem | Problem | 'is-a-replay' | 'other-task';

/** Adds the file to the saves, or says why it is refused. Rejects if storage fails. */
export async function importSave(
  database: string,
  file: File,
  task: PageSetup | null,
): Promise<ImportProblem | undefined> {
  const json = await readJsonFile(file, FILE_LIMIT);
  if (!json.ok) return json.problem;
  const { format, savedAt } = Object(json.value) as Record<string, unknown>;
  if (format === 'tetris-elements/replay') return 'is-a-replay';
  const round = readRound(json.value);
  if (!round.ok) return round.problem;
  if (task && !fitsPageSetup(round.value.setup, task)) return 'other-task';
  await addSave(database, writeRound(round.value), { savedAt: [savedAt, timeIn(file.name)].find(isTime) });
  return undefined;
}

export function importProblemText(problem: ImportProblem, t: Translator, hasWatchButton: boolean): string {
  if (problem === 'is-a-replay' && !hasWatchButton) {
    return t.msg('This is a replay, not a saved game.', {
      id: 'saves.is-a-replay-plain',
      desc: 'Why a file was refused',
    });
  }
  if (problem === 'is-a-replay') {
    return t.msg('This is a replay, not a saved game. Open it with “Watch a replay from a file”.', {
      id: 'saves.is-a-replay',
      desc: 'Why a file was refused; names the button app.watch-file',
    });
  }
  if (problem === 'other-task') {
    return t.msg('This save belongs to another task than the one on this page.', {
      id: 'saves.other-task',
      desc: 'Why a file was refused',
    });
  }
  return fileProblemText(problem, t);
}

/** A file of version 1 has its date only in its name. */
function timeIn(fileName: string): number {
  const [, day, time] = /(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)/.exec(fileName) ?? [];
  return day ? Date.parse(`${day}T${time!.replaceAll('-', ':')}`) : NaN;
}

/** Downloads `tetris-2026-03-14-09-26-53.json`, named by the local time of the save. */
export function exportSave({ savedAt, round }: Save): void {
  const date = new Date(savedAt ?? Date.now());
  const fields = [
    date.getFullYear(),
    date.getMonth() + 1,
    date.getDate(),
    date.getHours(),
    date.getMinutes(),
    date.getSeconds(),
  ];
  const stamp = fields.map((field) => String(field).padStart(2, '0')).join('-');
  // A damaged save may be anything, and goes out as it is.
  downloadJson(`tetris-${stamp}.json`, typeof round === 'object' ? { ...round, savedAt } : round);
}
