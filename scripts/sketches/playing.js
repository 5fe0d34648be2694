// What a player does in the sketches. The positions are played, not drawn.
import { viewOf } from 'tetris-elements/bots';
import { startRound } from 'tetris-elements/engine';
import fours from '../../dist/examples/fours.js';

const gameOf = (page) => page.locator('tetris-app, tetris-lesson');

export const stateOf = (page) => gameOf(page).evaluate((game) => game.state);

export const click = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

export const send = (page, command) => gameOf(page).evaluate((game, detail) => game.send(detail), command);

export const act = (page, actions) =>
  gameOf(page).evaluate((game, all) => {
    for (const action of all) for (const type of ['press', 'release']) game.send({ type, action });
  }, actions);

/** Starts a round with these properties, and sits out its countdown. */
export async function start(page, properties) {
  await gameOf(page).evaluate((game, all) => void Object.assign(game, all), properties);
  await click(page, 'Start');
  await page.clock.runFor((await stateOf(page)).countdown);
}

/** Places pieces where the example bot would, if it had only the placements that are allowed. Each takes 0.8 seconds. */
export async function placePieces(page, count, isAllowed = () => true) {
  for (let placed = 0; placed < count; placed++) {
    const { rules, board, piece } = await stateOf(page);
    const view = viewOf(startRound({ rules, startBoard: board, queue: piece.type, pieceLimit: 1 }));
    await act(page, fours({ ...view, placements: view.placements.filter(isAllowed) }).actions);
    await page.clock.runFor(800);
  }
}

/** Leaves the right column open, as a player does who waits for an I. */
export const buildUp = (page, count) => placePieces(page, count, ({ cells }) => cells.every(([x]) => x < 9));
