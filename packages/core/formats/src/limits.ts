/** The most bytes of a save or a replay. The engine's `LOG_LIMIT` ensures that what we write is smaller. */
export const FILE_LIMIT = 1_000_000;

/** The longest replay, in milliseconds: 24 hours. */
export const REPLAY_TIME_LIMIT = 86_400_000;

/** The most tasks of a lesson. */
export const TASK_LIMIT = 200;

/** The highest `copy` number of a task. With it a task's key has ten characters. */
export const COPY_LIMIT = 999;

/** The highest score that a task can ask for. */
export const MIN_SCORE_LIMIT = 9_999_999;

/** The most characters of a label or a name, of a task's text, and of a pupil's name. */
export const TEXT_LIMITS = { label: 200, text: 2000, pupil: 200 } as const;

/**
 * The most characters of an answer or a starter, the most fields of a task's kind, the most characters of one, and how
 * deeply its JSON may be nested.
 */
export const ANSWER_LIMITS = { text: 100_000, fields: 50, field: 1_000_000, depth: 100 } as const;

/** The most bytes of a lesson file. The largest lesson of played tasks fits, also in UTF-16. Starters and examples can exceed it. */
export const LESSON_FILE_LIMIT = 4_000_000;

/** The most bytes of a hand-in: room for a ten-minute round in each task. */
export const HAND_IN_FILE_LIMIT = 10_000_000;
