import { ANSWER_LIMITS, helpedInVersion1, type Replay, type TaskRecord } from '@tetris-elements/formats';

/** Reads a record from the browser's storage. A damaged value is left out, and the others still count. */
export function readStoredRecord(item: Record<string, unknown>): TaskRecord {
  const { solved, helped, attempts, hints, sawSolution, replay, wording, answer, draft } = item;
  const { text, changedAt } = Object(draft) as Record<string, unknown>;
  const count = (value: unknown): number => (isCount(value) ? value : 0);
  const record = {
    solved: solved === true,
    attempts: count(attempts),
    hints: count(hints),
    sawSolution: sawSolution === true,
    replay: hasResult(replay) ? replay : null,
    wording: typeof wording === 'string' ? wording : null,
    ...(isAnswer(answer) && { answer }),
    ...(isAnswer(text) && { draft: { text, changedAt: count(changedAt) } }),
  };
  return { ...record, helped: typeof helped === 'boolean' ? helped : helpedInVersion1(record) };
}

/** What the pupil has last written in a task. Null if there is nothing. */
export function textOf({ draft, answer }: TaskRecord<unknown>): string | null {
  return draft?.text ?? answer ?? null;
}

function isAnswer(value: unknown): value is string {
  return typeof value === 'string' && value.length <= ANSWER_LIMITS.text;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Validating every replay would block the page, so that is done only when they are handed in. */
function hasResult(replay: unknown): replay is Replay {
  const { score, lines, elapsed } = Object(Object(replay).result) as Record<string, unknown>;
  return [score, lines, elapsed].every(isCount);
}
