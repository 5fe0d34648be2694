import { applyInput, startRound } from '@tetris-elements/engine';
import { writeRound } from '@tetris-elements/formats';
import { nextTask } from '@tetris-elements/engine/slices';
import { failToFind, passTime, rendered, tap } from '../../../../test/harness/index.js';

const WELL_ROW = 'XXXXXXXXX.';
const INTO_THE_WELL = ['rotate-right', ...Array(5).fill('right'), 'hard-drop'];

/** Attributes of a match in which each side can clear four rows at once, twice, and then gets squares. */
export const WELL = `mode="versus" queue="IIOOOOOO" start-board="${`${WELL_ROW}/`.repeat(9)}"`;

export const clearFour = (game) => tap(game, ...INTO_THE_WELL);

const withoutHold = (placements) => placements.filter(({ hold }) => !hold);

/** A bot that sends as many rows as it can. */
export const attacker = ({ placements }) =>
  withoutHold(placements).reduce((best, other) => (other.attack > best.attack ? other : best));

/** A bot that drops each piece where it appears. */
export const idler = ({ placements }) => placements.find(({ actions }) => actions.length === 1);

/** Moves the stopped clock in small steps. Between them a bot gets the tasks that it thinks in. */
export async function playUntil(isDone) {
  for (let played = 0; !isDone(); played += 25) {
    if (played > 120_000) failToFind(`${isDone} within two minutes of play`);
    passTime(25);
    await nextTask();
  }
  await rendered();
}

export function playFor(milliseconds) {
  const end = performance.now() + milliseconds;
  return playUntil(() => performance.now() >= end);
}

/** A saved, ranked match in which `side` has sent so many rows that the other's next piece is its last. */
export function decidedMatch(side, options = {}) {
  const startBoard = Array(13).fill(WELL_ROW);
  let round = startRound({
    rules: 'modern',
    mode: 'versus',
    opponent: 1,
    queue: 'IIO',
    startBoard,
    ranked: true,
    ...options,
  });
  const play = (who, actions) => {
    for (const action of actions) {
      for (const input of ['press', 'release'].map((type) => ({ type, action })))
        ({ round } = applyInput(round, who === 'player' ? input : { type: 'rival', input }));
    }
  };
  // The loser covers its well.
  play(side === 'player' ? 'opponent' : 'player', ['right', 'right', 'right', 'hard-drop']);
  play(side, [...INTO_THE_WELL, ...INTO_THE_WELL]);
  return writeRound(round);
}

/** Plays the end of a ranked match against the built-in bot. */
export async function finishMatch(game, winner, options) {
  game.send({ type: 'load', round: decidedMatch(winner, { rules: game.state.settings.rules, ...options }) });
  game.send({ type: 'start' });
  if (winner === 'opponent') tap(game, 'hard-drop');
  await playUntil(() => game.state.status === 'over');
}
