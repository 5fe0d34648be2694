import { isBetterResult, type Replay, type TaskRound } from '@tetris-elements/formats';
import type { CheckedResult } from './checked-result.js';

export interface Ranked<Pupil> {
  /** Equal results share it. */
  readonly place: number;
  readonly pupil: Pupil;
  readonly result: Replay['result'];
}

export interface Ranking<Pupil> {
  readonly task: TaskRound;
  readonly standings: readonly Ranked<Pupil>[];
}

/** Only rounds that were checked and had no help. */
export function rankingOf<Pupil>(
  task: TaskRound,
  pupils: readonly Pupil[],
  resultOf: (pupil: Pupil) => CheckedResult,
): Ranking<Pupil> {
  const entries = pupils.flatMap((pupil) => {
    const { proof, claim } = resultOf(pupil);
    return proof && !claim!.helped ? { pupil, result: proof.result } : [];
  });
  entries.sort(
    (a, b) => +isBetterResult(task, b.result, a.result) - +isBetterResult(task, a.result, b.result),
  );

  const standings: Ranked<Pupil>[] = [];
  for (const entry of entries) {
    const above = standings.at(-1);
    const isTied = above && !isBetterResult(task, above.result, entry.result);
    standings.push({ ...entry, place: isTied ? above.place : standings.length + 1 });
  }
  return { task, standings };
}
