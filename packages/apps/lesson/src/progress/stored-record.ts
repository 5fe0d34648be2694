import {
  ANSWER_LIMITS,
  helpedInVersion1,
  type Draft,
  type Replay,
  type TaskRecord,
} from '@tetris-elements/formats';

/** Reads a record from the browser's storage. A damaged value is left out, and the others still count. */
export function readStoredRecord(item: Record<string, unknown>): TaskRecord {
  const { solved, helped, attempts, hints, sawSolution, replay, wording, answer } = item;
  const draft = readDraft(item.draft);
  const record = {
    solved: solved === true,
    attempts: count(attempts),
    hints: count(hints),
    sawSolution: sawSolution === true,
    replay: hasResult(replay) ? replay : null,
    wording: typeof wording === 'string' ? wording : null,
    ...(isAnswer(answer) && { answer }),
    ...(draft && { draft }),
  };
  return { ...record, helped: typeof helped === 'boolean' ? helped : helpedInVersion1(record) };
}

export function readDraft(item: unknown): Draft | undefined {
  const { text, changedAt, replaced, isPreset } = Object(item) as Record<string, unknown>;
  if (!isAnswer(text)) return undefined;
  return {
    text,
    changedAt: count(changedAt),
    ...(Array.isArray(replaced) && { replaced: replaced.filter(isAnswer) }),
    ...(isPreset === true && { isPreset }),
  };
}

/** What the pupil has last written in a task. Null if there is nothing. */
export function textOf({ draft, answer }: TaskRecord<unknown>): string | null {
  return draft?.text ?? answer ?? null;
}

function isAnswer(value: unknown): value is string {
  return typeof value === 'string' && value.length <= ANSWER_LIMITS.text;
}

function count(value: unknown): number {
  return isCount(value) ? value : 0;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Validating every replay would block the page, so that is done only when they are handed in. */
function hasResult(replay: unknown): replay is Replay {
  const { score, lines, elapsed } = Object(Object(replay).result) as Record<string, unknown>;
  return [score, lines, elapsed].every(isCount);
}
