// A player that needs only `state` and `send`, so that it plays any release. Unlike `<tetris-bot>`, its rounds are ranked.

export function tap(game, action) {
  for (const type of ['press', 'release']) game.send({ type, action });
}

const leftOf = (cells) => Math.min(...cells.map(([x]) => x));

/** Low, level and without holes is best. */
function worthOf(board, cells) {
  const rows = board
    .map((row, y) =>
      [...row].map((cell, x) => cell !== '.' || cells.some((own) => own[0] === x && own[1] === y)),
    )
    .filter((row) => row.includes(false));
  const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
  const stacks = columns.map((column) => (column.includes(true) ? column.slice(column.indexOf(true)) : []));
  const holes = stacks.flat().filter((filled) => !filled).length;
  const steps = stacks.slice(1).reduce((sum, { length }, x) => sum + Math.abs(length - stacks[x].length), 0);
  return -3 * stacks.flat().length - 4 * holes - steps;
}

/** Where the piece would land from each column, as it is turned now. */
function landings({ board, piece: { cells } }) {
  const fits = (moved) => moved.every(([x, y]) => x < 10 && (y < 0 || board[y]?.[x] === '.'));
  return [...board[0]].flatMap((_, left) => {
    const at = (depth) => cells.map(([x, y]) => [x - leftOf(cells) + left, y + depth]);
    if (!fits(at(0))) return [];
    let depth = 0;
    while (fits(at(depth + 1))) depth++;
    return { left, worth: worthOf(board, at(depth)) };
  });
}

export function placeWell(game) {
  const options = [0, 1, 2, 3].flatMap((turns) => {
    const found = landings(game.state).map((landing) => ({ ...landing, turns }));
    tap(game, 'rotate-right');
    return found;
  });
  const { turns, left } = options.reduce((best, option) => (option.worth > best.worth ? option : best));
  for (let turn = 0; turn < turns; turn++) tap(game, 'rotate-right');
  const distance = left - leftOf(game.state.piece.cells);
  for (let step = 0; step < Math.abs(distance); step++) tap(game, distance < 0 ? 'left' : 'right');
  tap(game, 'hard-drop');
}
