import type { ReactiveElement } from 'lit';
import { MODE_NAMES, type ModeName } from '@tetris-elements/engine';
import type { Coordinator } from '@tetris-elements/protocol';
import { readBests, type Score, type TopList } from '@tetris-elements/store';
import { followScoreStore, formatScore, listFor, sharedScoresOf } from '@tetris-elements/tetris-ui/scores';
import { StoreQuery } from '@tetris-elements/ui/stored';

/** Lets `render` show the best result of each mode, and renders again when any game or tab has changed one. */
export class BestScores {
  private readonly query: StoreQuery<(Score | undefined)[] | undefined>;
  private readonly follow: () => void;
  private game?: Coordinator;

  constructor(host: ReactiveElement) {
    this.query = new StoreQuery(host);
    this.follow = followScoreStore(host, () => this.game);
  }

  /** The formatted scores under the chosen rules. A mode is missing until it has a score, and while its list cannot be read. */
  of(game: Coordinator): Partial<Record<ModeName, string>> {
    this.game = game;
    this.follow();
    const { settings, variant, challenge, fixed, offer } = game.state;
    const modes = fixed.includes('mode') ? [settings.mode] : (offer?.modes ?? MODE_NAMES);
    const lists = modes.map((mode) => listFor(game, { rules: settings.rules, mode, variant, challenge }));
    const { local, version } = lists[0]!;
    const shared = sharedScoresOf(game);
    const localLists = lists.map((list) => list.local);
    const { value = [] } = this.query.get({
      database: local.database,
      list: lists.map(({ key }) => key).join(),
      page: version,
      read: () => (shared ? readInTurn(lists) : readBests(local.database, localLists)),
    });
    // A store's bests are shown one by one, as their lists arrive.
    const scores = shared ? localLists.map(({ name }) => shared.knownRows.get(name)?.[0]) : value;
    return Object.fromEntries(
      scores.flatMap((score, index) =>
        score ? [[modes[index], formatScore(modes[index]!, score.value, game.context.t)]] : [],
      ),
    );
  }
}

/** Says whose scores they are. */
export function bestLabel(game: Coordinator): string {
  const { msg } = game.context.t;
  return sharedScoresOf(game)
    ? msg('Best of all players', {
        id: 'chooser.shared-best',
        desc: 'Before the first score or time of a shared list',
      })
    : msg('Your best', { id: 'chooser.best', desc: 'Before the player’s best score or time in a mode' });
}

/** At once, the requests to a slow store would take all the connections that a browser opens to a server. */
async function readInTurn(lists: readonly TopList[]): Promise<undefined> {
  for (const list of lists) await list.read().catch(() => undefined);
}
