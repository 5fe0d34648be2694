import { downloadJson, readJsonFile, type FileProblem } from '@tetris-elements/files';
import { FILE_LIMIT, readRound, writeRound, type Problem } from '@tetris-elements/formats';
import { addSave, type Save } from '@tetris-elements/store';

/** Adds the file to the saves, or says why it is refused. Rejects if storage fails. */
export async function importSave(database: string, file: Blob): Promise<FileProblem | Problem | undefined> {
  const json = await readJsonFile(file, FILE_LIMIT);
  if (!json.ok) return json.problem;
  const round = readRound(json.value);
  if (!round.ok) return round.problem;
  await addSave(database, writeRound(round.value));
  return undefined;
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
  downloadJson(`tetris-${fields.map((field) => String(field).padStart(2, '0')).join('-')}.json`, round);
}
