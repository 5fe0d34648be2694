/** For how many milliseconds after the end of play the result ignores input, which was still meant for the round. */
export const RESULT_WAIT = 500;
