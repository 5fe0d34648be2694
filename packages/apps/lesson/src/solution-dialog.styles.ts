import { css } from 'lit';

/** A solution is there to be watched. It taps its way to each place, so its finesse is no model. */
export const solutionStyles = css`
  tetris-replay::part(play-from),
  tetris-replay::part(import),
  tetris-replay::part(export),
  tetris-replay::part(next-fault),
  tetris-replay::part(marks),
  tetris-replay::part(commentary),
  tetris-replay::part(speed),
  tetris-replay::part(more) {
    display: none;
  }
`;
