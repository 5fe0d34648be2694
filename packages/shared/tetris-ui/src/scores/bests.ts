import type { ReactiveElement } from 'lit';
import { MODE_NAMES, type ModeName, type RulesName } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import type { Coordinator } from '@tetris-elements/protocol';
import { readBests, type Score } from '@tetris-elements/store';
import { StoreQuery } from '@tetris-elements/ui/stored';
import { formatScore } from './format-score.js';
import { listFor } from './recording.js';

/** Lets `render` show the best result of each mode, and renders again when any game or tab has changed one. */
export class Bests {
  private readonly query: StoreQuery<(Score | undefined)[]>;

  constructor(host: ReactiveElement) {
    this.query = new StoreQuery(host);
  }

  /** As the player reads them. A mode is missing until it has a score, and while storage cannot be read. */
  of(game: Coordinator, rules: RulesName, t: Translator): Partial<Record<ModeName, string>> {
    const lists = MODE_NAMES.map((mode) => listFor(game, { rules, mode }));
    const { database } = lists[0]!;
    const { value: scores = [] } = this.query.get({
      database,
      list: rules,
      read: () => readBests(database, lists),
    });
    return Object.fromEntries(
      scores.flatMap((score, index) =>
        score ? [[MODE_NAMES[index], formatScore(MODE_NAMES[index]!, score.value, t)]] : [],
      ),
    );
  }
}
