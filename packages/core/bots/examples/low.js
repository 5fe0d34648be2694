// Puts each piece as low as it goes. Rows count from the top, so a larger y is lower.
export default function bot({ placements }) {
  const depth = ({ cells }) => cells.reduce((sum, [, y]) => sum + y, 0);
  return placements.sort((a, b) => depth(b) - depth(a))[0];
}
