import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { roundNames } from '@tetris-elements/tetris-ui/names';
import {
  formatScore,
  freshEntryOf,
  hasScoreList,
  lastRoundOf,
  listFor,
  offerReplay,
  recordResult,
  roundToRank,
  steersPiece,
} from '@tetris-elements/tetris-ui/scores';
import { chartStyles } from '@tetris-elements/ui/charts';
import {
  HighScores,
  NameEntry,
  nameEntryStyles,
  ScoreHistory,
  scoreHistoryStyles,
  scoreListStyles,
  scorePanel,
} from '@tetris-elements/ui/scores';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { highscoresStyles } from './highscores.styles.js';

/** Any other `view` shows them all. */
const SECTIONS = ['entry', 'list', 'history'];

/**
 * The top 20 of the game's rules and mode, and a chart of the recent rounds. It stores each result, and asks for a
 * name if it enters the list. Given a height, the list scrolls inside it. Where no round can enter a list, it shows nothing.
 *
 * @tag tetris-highscores
 * @attr {'all' | 'list' | 'entry' | 'history'} view - `list` shows only the top 20; `entry` only the name entry, after a round that entered the list; `history` only the chart, once there is a round in it.
 * @attr {boolean} watchable - Lets each score that has a replay offer it.
 * @fires {CustomEvent<{replay: Replay}>} tetris-watch - The player wants to watch a score. Give the replay to a `<tetris-replay>`.
 * @csspart scores - The panel of the list.
 * @csspart caption - Its caption.
 * @csspart list-name - Its rules and mode.
 * @csspart empty - The line that stands for an empty list.
 * @csspart score - A row. It holds `place`, `name`, `value` and `date`.
 * @csspart history - The panel of the recent rounds. It holds a `caption` and the `chart`.
 * @csspart entry - The panel of the name entry. It holds `placing` and `name-field`.
 * @csspart button - Any button. Each is also `watch`, `add-name`, `clear`, `confirm` or `retry`.
 */
export class TetrisHighscores extends GamePart {
  static override styles = [
    skinStyles,
    highscoresStyles,
    scoreListStyles,
    nameEntryStyles,
    chartStyles,
    scoreHistoryStyles,
  ];

  @property() view: 'all' | 'list' | 'entry' | 'history' = 'all';
  @property({ type: Boolean }) watchable = false;

  protected readonly link: GameLink = new GameLink(this, {
    watch: (state) => [state.status, state.rules, state.mode, state.loaded, hasScoreList(state)],
    onResult: (result) => recordResult(this.link.game!, result),
    onKeyAfterRound: (event) => this.nameEntry.takeLetter(event, steersPiece(this.link.state!, event)),
    // A coordinator that the page wrote itself sends only this.
    on: { 'tetris-over': (result) => recordResult(this.link.game!, result) },
  });

  private readonly scores = new HighScores(this);
  private readonly history = new ScoreHistory(this);
  private readonly nameEntry = new NameEntry(this, () => this.link.game?.focus({ preventScroll: true }));

  protected override render(): TemplateResult {
    const { context, view } = this;
    const { t } = context;
    const { game, state } = this.link;
    const shows = (section: typeof view): boolean => view === section || !SECTIONS.includes(view);
    const hasList = !state || hasScoreList(state);
    const entry = game && shows('entry') ? freshEntryOf(game) : undefined;
    return skin(
      context,
      html`${this.nameEntry.render(t, entry)}
      ${hasList && shows('list') ? this.renderList(t, Boolean(entry?.placing)) : nothing}
      ${hasList && shows('history') ? this.renderHistory(t) : nothing}`,
    );
  }

  private renderHistory(t: Translator): unknown {
    const { game } = this.link;
    if (!game) return nothing;
    const round = roundToRank(game);
    return this.history.render(t, listFor(game, round), (value) => formatScore(round.mode, value, t));
  }

  private renderList(t: Translator, asksForName: boolean): TemplateResult {
    const { game } = this.link;
    if (!game) return scorePanel(t);
    const round = roundToRank(game);
    const list = listFor(game, round);
    const names = roundNames(t);
    return this.scores.render(t, {
      list,
      title: `${names[round.rules]} · ${names[round.mode]}`,
      asksForName,
      playing: game.state.status === 'playing',
      format: (value) => formatScore(round.mode, value, t),
      latest: lastRoundOf(game)?.entry,
      watch: this.watchable ? (replay) => offerReplay(this, replay) : undefined,
    });
  }
}
