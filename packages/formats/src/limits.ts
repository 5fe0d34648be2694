/** The most bytes of a save or a replay. The engine's `LOG_LIMIT` keeps all that we write below it. */
export const FILE_LIMIT = 1_000_000;

/** The longest replay, in milliseconds: 24 hours. */
export const REPLAY_TIME_LIMIT = 86_400_000;
