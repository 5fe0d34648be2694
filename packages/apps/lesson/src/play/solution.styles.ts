import { css } from 'lit';

export const solutionStyles = css`
  tetris-replay {
    margin: auto;
  }

  /* A solution is only for watching. It moves each piece by single taps, so its finesse is no example to follow. */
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
