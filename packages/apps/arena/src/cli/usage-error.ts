/** The command cannot do what it was asked. The message says why, in the user's language. */
export class UsageError extends Error {}
