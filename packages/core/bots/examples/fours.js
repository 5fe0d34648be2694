import { heights, holes, roughness } from 'tetris-elements/bots';

// Keeps the right column open, and an I in hold, to clear four rows at once. On a high stack or with holes, it just clears rows.
export default function bot({ board, piece, hold, incoming, placements }) {
  const isSafe = Math.max(...heights(board)) + incoming < 12 && holes(board) === 0;

  function badness(placement) {
    if (placement.loses) return 10000;
    const landing = 20 - placement.cells[0][1];
    const penalty =
      8 * holes(placement.board) + roughness(placement.board) + landing / 2 - 3 * placement.attack;
    if (!isSafe) return penalty - 2 * placement.lines;

    const columns = heights(placement.board);
    const stepIntoWell = Math.abs(columns[8] - columns[9]);
    const wastesWell = placement.lines < 4 && placement.cells.some(([x]) => x === 9);
    const keepsI = (placement.hold ? piece.type : hold) === 'I';
    return penalty - stepIntoWell + (wastesWell ? 6 : 0) - (keepsI ? 4 : 0);
  }

  return placements.sort((a, b) => badness(a) - badness(b))[0];
}
