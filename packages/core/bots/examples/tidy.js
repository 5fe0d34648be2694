import { heights, holes, roughness } from 'tetris-elements/bots';

// Rates the board that a placement would leave. Change the weights and watch.
function badness({ board, loses }) {
  if (loses) return 10000;
  return 8 * holes(board) + roughness(board) + Math.max(...heights(board));
}

export default function bot({ placements }) {
  return placements.sort((a, b) => badness(a) - badness(b))[0];
}
