import { heights, holes, roughness } from 'tetris-elements/bots';

// Keeps the right column open, and an I in hold, to clear four rows at once. In trouble it just tidies up.
export default function bot({ board, piece, hold, incoming, placements }) {
  const isSafe = Math.max(...heights(board)) + incoming < 9 && holes(board) === 0;

  function badness(placement) {
    if (placement.loses) return 10000;
    const columns = heights(placement.board);
    const mess = 12 * holes(placement.board) + roughness(placement.board) - 4 * placement.attack;
    if (!isSafe) return mess + columns.reduce((sum, height) => sum + height);

    const stepIntoWell = Math.abs(columns[8] - columns[9]);
    const wastesWell = placement.lines < 4 && placement.cells.some(([x]) => x === 9);
    const keepsI = (placement.hold ? piece.type : hold) === 'I';
    return mess - stepIntoWell + (wastesWell ? 9 : 0) - (keepsI ? 2 : 0);
  }

  return placements.sort((a, b) => badness(a) - badness(b))[0];
}
