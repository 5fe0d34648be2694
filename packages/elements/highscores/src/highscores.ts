import { html, nothing, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { GameLink } from '@tetris-elements/protocol';
import type { ScoreEntry } from '@tetris-elements/store';
import { GamePart } from '@tetris-elements/tetris-ui';
import {
  followScoreStore,
  formatScore,
  currentEntryOf,
  hasScoreList,
  lastRoundOf,
  listFor,
  listHeading,
  unsentNotes,
  requestReplay,
  recordResult,
  roundToRank,
  sharedListTexts,
  sharedScoresOf,
  isPieceKey,
} from '@tetris-elements/tetris-ui/scores';
import '@tetris-elements/ui/scores';
import type { NameEntry } from '@tetris-elements/ui/scores';
import { renderOnChange } from '@tetris-elements/ui/stored';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { highscoresStyles } from './highscores.styles.js';

/** Any other `view` shows them all. */
const SECTIONS = ['entry', 'list', 'history'];

/**
 * The high scores are the top 20 list, with a chart of the recent rounds. Each rule set, mode, variant and
 * challenge has a list of its own. The element stores each result, and asks for a name if the result enters the
 * list. If you give it a height, the list scrolls inside it. Where no round can enter a list, it shows nothing. If
 * the game has a `scoreStore`, the element shows the list from that store.
 *
 * @tag tetris-highscores
 * @attr {'all' | 'list' | 'entry' | 'history'} view - `all` shows everything; `list` only the top 20; `entry` only the name entry, after a round that entered the list; `history` only the chart, once there is a round in it. The chart has the last 30 ranked rounds, also those that missed the top 20.
 * @attr {boolean} watchable - Lets each score that has a replay offer it.
 * @fires {CustomEvent<{replay: Replay}>} tetris-watch - The player wants to watch a score. Give the replay to a `<tetris-replay>`.
 * @csspart scores - The panel of the list.
 * @csspart caption - The caption of the list or of the recent rounds.
 * @csspart list-name - The list's challenge, rules, mode and variant.
 * @csspart empty - The line that stands for an empty list.
 * @csspart score - A row. It holds `place`, `name`, `value` and `date`.
 * @csspart history - The panel of the recent rounds. It holds a `caption` and the `chart`.
 * @csspart entry - The panel of the name entry. It holds `placing` and `name-field`.
 * @csspart notice - A line on a result that a `scoreStore` doesn't have yet, or has refused.
 * @csspart button - Any button. Each is also `watch`, `add-name`, `clear`, `confirm`, `retry`, `send` or `dismiss`.
 */
export class TetrisHighscores extends GamePart {
  static override styles = [baseStyles, highscoresStyles];

  @property() view: 'all' | 'list' | 'entry' | 'history' = 'all';
  @property({ type: Boolean }) watchable = false;

  @query('tetris-name-entry') private readonly nameEntry!: NameEntry | null;
  @query('tetris-top-scores') private readonly topScores!: HTMLElement | null;

  protected readonly link: GameLink = new GameLink(this, {
    watch: (state) => [
      state.status,
      state.rules,
      state.mode,
      state.variant,
      state.challenge,
      state.loaded,
      hasScoreList(state),
    ],
    onResult: (result) => recordResult(this.link.game!, result),
    onKeyAfterRound: (event) =>
      this.nameEntry?.typeLetter(event, isPieceKey(this.link.state!, event)) ?? false,
    // A coordinator that the page wrote itself sends only this.
    on: { 'tetris-over': (result) => recordResult(this.link.game!, result) },
  });

  constructor() {
    super();
    renderOnChange(this, () => this.entry);
    followScoreStore(this, () => this.link.game);
  }

  /** The entry that this element asks a name for. */
  private get entry(): ScoreEntry | undefined {
    const { game } = this.link;
    return game && this.shows('entry') ? currentEntryOf(game) : undefined;
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { game, state } = this.link;
    const focusGame = (): void => game?.focus({ preventScroll: true });
    return baseBox(
      context,
      html`<tetris-name-entry
          .context=${context}
          .entry=${this.entry}
          @name-confirm=${focusGame}
        ></tetris-name-entry>
        ${!state || hasScoreList(state) ? this.listAndHistory() : nothing}`,
    );
  }

  private listAndHistory(): unknown {
    const { context } = this;
    const { game } = this.link;
    if (!game)
      return this.shows('list') ? html`<tetris-top-scores .context=${context}></tetris-top-scores>` : nothing;
    const round = roundToRank(game);
    const list = listFor(game, round);
    const shared = sharedScoresOf(game);
    const focusList = (): void => this.topScores?.focus();
    const notes = shared && unsentNotes(context.t, shared, this.entry?.token, focusList);
    const format = (value: number): string => formatScore(round.mode, value, context.t);
    const topScores = html`<tetris-top-scores
      .context=${context}
      .list=${list}
      .listName=${listHeading(round, context.t)}
      .texts=${shared && sharedListTexts(context.t)}
      .isShared=${!!shared}
      .hasRetryButton=${!!notes?.offersSending}
      .format=${format}
      .latest=${lastRoundOf(game)?.entry}
      .watch=${this.watchable ? (replay: unknown) => requestReplay(this, replay) : undefined}
      .hasNameField=${!!this.entry?.takesName}
      .playing=${game.state.status === 'playing'}
      >${notes?.template}</tetris-top-scores
    >`;
    const history = html`<tetris-score-history
      .context=${context}
      .list=${list.local}
      .format=${format}
    ></tetris-score-history>`;
    return [this.shows('list') ? topScores : nothing, this.shows('history') ? history : nothing];
  }

  private shows(section: TetrisHighscores['view']): boolean {
    return this.view === section || !SECTIONS.includes(this.view);
  }
}
