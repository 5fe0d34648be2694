// What the monkey meets in the games of a page, for its counts and its trace.
import { count } from './journal.js';
import { games } from './screen.js';

const KNOWN_REASONS = ['timeout', 'no-responder', 'denied', 'full', 'blocked', 'closed', 'offline'];

for (const target of games) {
  let before;
  target.addEventListener('tetris-state', ({ detail: state }) => {
    if (
      state.roundNumber === before?.roundNumber &&
      state.pieces < before.pieces &&
      state.status === 'playing'
    )
      count('help', 'undo');
    if (state.hint && !before?.hint) count('help', 'hint');
    if (state.incoming && !before?.incoming) count('rounds', 'attacked');
    before = state;
  });
  target.addEventListener('tetris-over', ({ detail }) => count('endings', detail.reason));
  target.addEventListener('tetris-saved', ({ detail: { ok, reason } }) => {
    if (!ok) count('saves', KNOWN_REASONS.includes(reason) ? reason : 'failed');
  });
}

addEventListener('tetris-error', ({ detail }) => detail.code === 'bot-failed' && count('help', 'failed bot'));

export function gameScreens() {
  for (const { state } of games.filter((target) => target.state.status === 'playing')) {
    count('rounds', state.mode);
    if (state.goalFeat) count('rounds', state.featDone ? 'feat done' : 'feat');
  }
  return games.map(({ id, isConnected, state }) => `${id} ${isConnected ? state.status : 'removed'}`);
}

export const gameFigures = () =>
  games.map(({ state }) => [state.elapsed, state.score, state.piece?.cells, state.opponent?.board]).join();
