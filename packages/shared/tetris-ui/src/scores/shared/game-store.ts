import type { Coordinator, GameState } from '@tetris-elements/protocol';
import { databaseName, unsentPrefixOf } from '@tetris-elements/store';
import { SharedScores } from './shared-scores.js';
import { problemOfStore } from './store-client.js';

const sharedByGame = new WeakMap<Coordinator, SharedScores>();
const reportedByGame = new WeakMap<Coordinator, unknown>();

export function databaseOf(game: Coordinator): string {
  return databaseName('tetris', game.context.storage);
}

export function keepsScores({ offer }: GameState): boolean {
  return !offer?.without.includes('scores');
}

/** The lists in the game's `scoreStore`. One that is no store is reported, and counts as left out. */
export function sharedScoresOf(game: Coordinator): SharedScores | undefined {
  const { scoreStore: store } = game;
  if (!store || !keepsScores(game.state)) return undefined;
  const report = (message: string): void => game.report('score-store', message);
  const problem = problemOfStore(store);
  if (problem) {
    const isReported = reportedByGame.get(game) === store;
    reportedByGame.set(game, store);
    if (!isReported) report(`scoreStore ${problem}. The scores stay on this computer.`);
    return undefined;
  }
  const database = databaseOf(game);
  let shared = sharedByGame.get(game);
  if (shared?.storeId !== store.id || shared.database !== database) {
    shared = new SharedScores(game, store.id, database, report);
    sharedByGame.set(game, shared);
  }
  return shared;
}

const users = new WeakMap<SharedScores, { count: number; readonly inUse: AbortController }>();

/** Keeps the lists up to date and sends the unsent results, until the signal of every caller has aborted. */
export function keepFresh(shared: SharedScores, game: Coordinator, signal: AbortSignal): void {
  const use = users.get(shared) ?? { count: 0, inUse: new AbortController() };
  users.set(shared, use);
  if (!use.count++) refreshOnEvents(shared, game, use.inUse.signal);
  signal.addEventListener('abort', () => {
    if (--use.count) return;
    use.inUse.abort();
    users.delete(shared);
  });
}

function refreshOnEvents(shared: SharedScores, game: Coordinator, signal: AbortSignal): void {
  let { status } = game.state;
  const handleState = (): void => {
    const before = status;
    ({ status } = game.state);
    if (status === 'ready' && before !== 'ready') shared.refresh();
  };
  const handleStorage = ({ key, newValue }: StorageEvent): void => {
    // Another tab has sent a result, or has cleared it.
    if (newValue === null && key?.startsWith(unsentPrefixOf(shared.database))) shared.reload();
  };
  game.addEventListener('tetris-state', handleState, { signal });
  window.addEventListener('storage', handleStorage, { signal });
  window.addEventListener('online', () => shared.refresh(), { signal });
  document.addEventListener('visibilitychange', () => !document.hidden && shared.refresh(), { signal });
  shared.refresh();
}
