// Calls a page's score store. A call ends within a time limit, and its answer is checked.
import type {
  ListedScore,
  PutAnswer,
  ScoreListInfo,
  ScoreStore,
  SubmittedScore,
} from '@tetris-elements/protocol';
import { clipName, compareValues, isResult, LIST_LENGTH, type Score } from '@tetris-elements/store';

/** How long a store may take to answer, in milliseconds. */
export const ANSWER_TIMEOUT = 10_000;

const ROW_LIMIT = 100_000;
/** No round reaches this, and a longer number would not fit its row. */
const VALUE_LIMIT = 1e12;
const REFUSAL_LIMIT = 200;

/** Says what is wrong with a page's `scoreStore`, if anything is. */
export function problemOfStore(store: unknown): string | undefined {
  const { id, list, put } = Object(store) as Record<string, unknown>;
  if (typeof list !== 'function' || typeof put !== 'function') return 'needs the methods list and put';
  return typeof id === 'string' && id ? undefined : 'needs a text as its id, such as its URL';
}

/** Gives the best 20, and tells `report` of rows that it leaves out. It rejects if no row is valid. */
export async function fetchScores(
  store: ScoreStore,
  list: ScoreListInfo,
  report: (problem: string) => void,
): Promise<Score[]> {
  const answer: unknown = await withTimeout((signal) => store.list(structuredClone(list), signal));
  if (!Array.isArray(answer) || answer.length > ROW_LIMIT)
    throw new Error(`It must give an array of at most ${ROW_LIMIT} scores.`);
  const rows = answer.filter(isRow);
  if (rows.length < answer.length) {
    const problem = 'A score needs a text as its id, a value above 0, and milliseconds as its at.';
    if (!rows.length) throw new Error(problem);
    report(problem);
  }
  // Of two rows with one id, the later has the newer name.
  return [...new Map(rows.map((row) => [row.id, row])).values()]
    .sort((one, other) => compareValues(list, other.value, one.value) || one.at - other.at)
    .slice(0, LIST_LENGTH)
    .map(({ id, name, value, at, hasReplay }, index) => ({
      id: index,
      token: id,
      name: typeof name === 'string' ? clipName(name.trim()) : '',
      value,
      at,
      hasReplay: !!store.replay && hasReplay !== false,
    }));
}

export async function putScore(
  store: ScoreStore,
  list: ScoreListInfo,
  score: SubmittedScore,
): Promise<PutAnswer> {
  const answer = await withTimeout((signal) =>
    store.put(structuredClone(list), structuredClone(score), signal),
  );
  const { stored, refused } = Object(answer) as Record<string, unknown>;
  if (typeof refused === 'string') return { refused: refused.slice(0, REFUSAL_LIMIT) };
  // Anything else may be an error page, and the result would be lost if that counted as stored.
  if (stored !== true) throw new Error("It must give {stored: true} or {refused: 'the reason'}.");
  return { stored };
}

/** Whoever shows the replay checks its content. */
export async function fetchReplay(store: ScoreStore, list: ScoreListInfo, id: string): Promise<object> {
  const replay = await withTimeout((signal) => store.replay?.(structuredClone(list), id, signal));
  if (!replay || typeof replay !== 'object') throw new Error('It must give a replay.');
  return replay;
}

function isRow(row: unknown): row is ListedScore {
  const { id, value } = Object(row) as ListedScore;
  return isResult(row) && typeof id === 'string' && value < VALUE_LIMIT;
}

/** It ends also if the store ignores the signal. */
function withTimeout(call: (signal: AbortSignal) => unknown): Promise<unknown> {
  const controller = new AbortController();
  let timer: number;
  return new Promise((resolve, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`It gave no answer within ${ANSWER_TIMEOUT / 1000} seconds.`));
      controller.abort();
    }, ANSWER_TIMEOUT);
    Promise.resolve(call(controller.signal)).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}
