import { isBetterResult, type Replay, type TaskRound } from '@tetris-elements/formats';
import type { CheckedResult } from './checked-result.js';

export interface Ranked<Player> {
  /** Equal results share it. */
  readonly place: number;
  readonly player: Player;
  readonly result: Replay['result'];
}

export interface Ranking<Player> {
  readonly task: TaskRound;
  readonly standings: readonly Ranked<Player>[];
}

/** Only rounds that were checked and had no help. */
export function rankingOf<Player>(
  task: TaskRound,
  players: readonly Player[],
  resultOf: (player: Player) => CheckedResult,
): Ranking<Player> {
  const entries = players.flatMap((player) => {
    const { proof, claim } = resultOf(player);
    return proof && !claim!.helped ? { player, result: proof.result } : [];
  });
  entries.sort(
    (a, b) => +isBetterResult(task, b.result, a.result) - +isBetterResult(task, a.result, b.result),
  );

  const standings: Ranked<Player>[] = [];
  for (const entry of entries) {
    const above = standings.at(-1);
    const isTied = above && !isBetterResult(task, above.result, entry.result);
    standings.push({ ...entry, place: isTied ? above.place : standings.length + 1 });
  }
  return { task, standings };
}
