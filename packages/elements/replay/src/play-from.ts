import { assisted, withoutHeldInputs, type Round, type Setup } from '@tetris-elements/engine';
import { writeRound, type SavedRound } from '@tetris-elements/formats';
import { fitsPageSetup, playerStart, setsPuzzle, type Coordinator } from '@tetris-elements/protocol';
import { isReplay } from '@tetris-elements/tetris-ui';

/** A replay's round at one moment, for the player to go on with. It is unranked, as they have seen what comes. */
export function practiceRound(round: Round): SavedRound {
  return writeRound(assisted(withoutHeldInputs(round)));
}

/** Whether a game can go on with such a round, without losing one of its own or having its puzzle given away. */
export function canTakeOver(game: Coordinator, setup: Setup): boolean {
  const { status, task, undoable } = game.state;
  if (isReplay(game) || game.challenge || (status !== 'ready' && status !== 'over')) return false;
  return !task || (fitsPageSetup(setup, task) && (!setsPuzzle(task) || undoable !== null));
}

export function takeOver(game: Coordinator, round: SavedRound): void {
  game.send({ type: 'load', round });
  if (game.state.loaded) game.send(playerStart(game.state));
}
