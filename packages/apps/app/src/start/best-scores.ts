import type { ReactiveElement } from 'lit';
import { MODE_NAMES, type ModeName } from '@tetris-elements/engine';
import type { Coordinator } from '@tetris-elements/protocol';
import { readBests, type Score } from '@tetris-elements/store';
import { formatScore, listFor } from '@tetris-elements/tetris-ui/scores';
import { StoreQuery } from '@tetris-elements/ui/stored';

/** Lets `render` show the best result of each mode, and renders again when any game or tab has changed one. */
export class BestScores {
  private readonly query: StoreQuery<(Score | undefined)[]>;

  constructor(host: ReactiveElement) {
    this.query = new StoreQuery(host);
  }

  /** The formatted scores under the chosen rules. A mode is missing until it has a score, and while storage cannot be read. */
  of(game: Coordinator): Partial<Record<ModeName, string>> {
    const { rules } = game.state.settings;
    const lists = MODE_NAMES.map((mode) => listFor(game, { rules, mode }));
    const { database } = lists[0]!;
    const { value: scores = [] } = this.query.get({
      database,
      list: rules,
      read: () => readBests(database, lists),
    });
    return Object.fromEntries(
      scores.flatMap((score, index) =>
        score ? [[MODE_NAMES[index], formatScore(MODE_NAMES[index]!, score.value, game.context.t)]] : [],
      ),
    );
  }
}
