import { readLog } from '@tetris-elements/engine';
import { groupBy, type AnswerTask } from '@tetris-elements/formats';
import { registry } from '@tetris-elements/lesson/kinds';

/**
 * Many pupils find the same moves, but not at the same milliseconds. Only a round of very few inputs, such as a
 * single drop, can agree by chance.
 */
const MIN_INPUT_TIMES = 6;

/** For each replay that several pupils have handed in, all who have it. */
export function copiesAmong<Pupil>(
  pupils: readonly Pupil[],
  logsOf: (pupil: Pupil) => readonly string[],
): Pupil[][] {
  const byLog = new Map<string, Set<Pupil>>();
  for (const pupil of pupils)
    for (const log of logsOf(pupil)) byLog.set(log, (byLog.get(log) ?? new Set<Pupil>()).add(pupil));
  return [...byLog]
    .filter(([log, group]) => group.size > 1 && isLongEnough(log))
    .map(([, group]) => [...group]);
}

function isLongEnough(log: string): boolean {
  return new Set(readLog(log)!.map(({ at }) => at)).size >= MIN_INPUT_TIMES;
}

/** With fewer words and signs of their own, two answers can easily be equal by chance. */
const MIN_OWN_TOKENS = 50;

/** A shorter answer that over a third of the class has written is the obvious one, and no sign of copying. */
const LONG_ANSWER_TOKENS = 150;

/** Splitting is the expensive part, and a report is made again after every few verdicts. */
const signatures = new WeakMap<AnswerTask, Map<string, Signature>>();

interface Signature {
  /** It is the same for answers that differ only in spacing and comments. */
  readonly key: string;
  /** How many of its tokens the starter doesn't have. */
  readonly ownTokens: number;
}

/** For each answer that several pupils have handed in, all who have it. A kind without `tokens` has none. */
export function equalAnswersAmong<Pupil>(
  task: AnswerTask,
  pupils: readonly Pupil[],
  answerOf: (pupil: Pupil) => string | undefined,
): Pupil[][] {
  const kind = registry.kinds.get(task.kind);
  if (!kind?.tokens) return [];
  const known = signatures.get(task) ?? new Map<string, Signature>();
  signatures.set(task, known);
  const signatureOf = (pupil: Pupil): Signature => {
    const text = answerOf(pupil)!;
    if (!known.has(text)) known.set(text, signature(kind.tokens!(text), kind.tokens!(task.starter)));
    return known.get(text)!;
  };
  const authors = pupils.filter((pupil) => answerOf(pupil) !== undefined);
  return [...groupBy(authors, (pupil) => signatureOf(pupil).key).values()].filter((group) => {
    const isCommon = group.length > Math.max(3, authors.length / 3);
    const least = isCommon ? LONG_ANSWER_TOKENS : MIN_OWN_TOKENS;
    return group.length > 1 && signatureOf(group[0]!).ownTokens >= least;
  });
}

function signature(tokens: readonly string[], starter: readonly string[]): Signature {
  // A long starter has most single tokens somewhere, so each is compared together with the one before it.
  const pairsOf = (list: readonly string[]): string[] => list.map((token, at) => `${list[at - 1]} ${token}`);
  const given = groupBy(pairsOf(starter), (pair) => pair);
  const own = pairsOf(tokens).filter((pair) => given.get(pair)?.pop() === undefined);
  return { key: JSON.stringify(tokens), ownTokens: own.length };
}
