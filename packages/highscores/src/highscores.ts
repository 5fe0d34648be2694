import { css, nothing, type PropertyDeclarations } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { GamePart } from '@tetris-elements/part/part';
import {
  GameLink,
  isRunning,
  type Coordinator,
  type Replay,
  type RoundResult,
} from '@tetris-elements/protocol';
import { databaseName } from '@tetris-elements/store/presence';
import { Lazy } from '@tetris-elements/ui/lazy';
import { scorePanel, scorePanelStyles } from '@tetris-elements/ui/score-panel';
import { skinStyles } from '@tetris-elements/ui/skin';
import { StoreWatch } from '@tetris-elements/ui/store-watch';
import type { FinishedRound } from './recording.js';
import type { ScoresView } from './scores-view.js';

/** By game, so that an element which arrives after the end of a round still finds it. */
const finishedRounds = new WeakMap<Coordinator, FinishedRound>();

/**
 * The top 20 of the game's rules and mode. It stores each result that enters the list, and asks for a name.
 * Given a height, the list scrolls inside it.
 *
 * @tag tetris-highscores
 * @attr {'all' | 'list' | 'entry'} view - `list` leaves out the name entry; `entry` shows only that, after a round that entered the list.
 * @attr {boolean} watchable - Lets each score that has a replay offer it.
 * @fires {CustomEvent<{replay: Replay}>} tetris-watch - The player wants to watch a score. Give the replay to a `<tetris-replay>`.
 * @csspart scores - The panel of the list.
 * @csspart caption - Its caption.
 * @csspart empty - The line that stands for an empty list.
 * @csspart score - A row. It holds `place`, `name`, `value` and `date`.
 * @csspart entry - The panel of the name entry. It holds `placing` and `name-field`.
 * @csspart button - Any button. Each is also `watch`, `clear`, `confirm` or `retry`.
 */
export class TetrisHighscores extends GamePart {
  static override properties: PropertyDeclarations = { view: {}, watchable: { type: Boolean } };

  static override styles = [
    skinStyles,
    scorePanelStyles,
    css`
      .skin {
        display: flex;
        flex-direction: column;
        height: 100%;
      }
    `,
  ];

  view: 'all' | 'list' | 'entry' = 'all';
  watchable = false;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, rules, mode }) => [status, rules, mode],
    on: { 'tetris-over': (result) => this.record(result) },
  });

  private readonly stored = new StoreWatch(this, () => this.database);
  private readonly working = new Lazy(this, () => import('./scores-view.js'));
  private scores?: ScoresView;

  private get database(): string | undefined {
    return this.link.game ? databaseName('tetris', this.context.storage) : undefined;
  }

  protected content(t: Translator): unknown {
    const { game, state } = this.link;
    const { revision } = this.stored;
    const finished = game ? finishedRounds.get(game) : undefined;
    // Fetched as a round starts, so that its result doesn't wait for the network.
    const working = state && (revision || finished || isRunning(state)) && this.working.get();
    if (working)
      return (this.scores ??= new working.ScoresView(this)).render(t, state, this.stored, finished);
    return this.view === 'entry' ? nothing : scorePanel(t, game && revision !== 0 ? nothing : undefined);
  }

  private record(result: RoundResult): void {
    const game = this.link.game!;
    if (game.localName === 'tetris-replay') return;
    const finished = { result, database: this.database!, replay: game.replay };
    finishedRounds.set(game, finished);
    void this.working.load().then((working) => working?.entryFor(finished));
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'tetris-watch': CustomEvent<{ readonly replay: Replay }>;
  }
}
