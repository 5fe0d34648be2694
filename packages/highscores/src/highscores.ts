import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Translator } from '@tetris-elements/i18n';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { roundNames } from '@tetris-elements/tetris-ui/names';
import {
  formatScore,
  freshEntryOf,
  lastRoundOf,
  listFor,
  offerReplay,
  recordResult,
  roundToRank,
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
 * name if it enters the list. Given a height, the list scrolls inside it.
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
 * @csspart button - Any button. Each is also `watch`, `clear`, `confirm` or `retry`.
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
    watch: ({ status, rules, mode, loaded, task }) => [status, rules, mode, loaded, task],
    onResult: (result) => recordResult(this.link.game!, result),
    // A coordinator that the page wrote itself sends only this.
    on: { 'tetris-over': (result) => recordResult(this.link.game!, result) },
  });

  private readonly scores = new HighScores(this);
  private readonly history = new ScoreHistory(this);
  private readonly nameEntry = new NameEntry(this);

  protected override render(): TemplateResult {
    const { context, view } = this;
    const { t } = context;
    const shows = (section: typeof view): boolean => view === section || !SECTIONS.includes(view);
    return skin(
      context,
      html`${shows('entry') ? this.renderEntry(t) : nothing} ${shows('list') ? this.renderList(t) : nothing}
      ${shows('history') ? this.renderHistory(t) : nothing}`,
    );
  }

  private renderEntry(t: Translator): TemplateResult {
    const { game } = this.link;
    return this.nameEntry.render(t, game ? freshEntryOf(game) : undefined);
  }

  private renderHistory(t: Translator): unknown {
    const { game } = this.link;
    if (!game) return nothing;
    const round = roundToRank(game);
    return this.history.render(t, listFor(game, round), (value) => formatScore(round.mode, value, t));
  }

  private renderList(t: Translator): TemplateResult {
    const { game } = this.link;
    if (!game) return scorePanel(t, {});
    const round = roundToRank(game);
    const list = listFor(game, round);
    const names = roundNames(t);
    const unranked = t.msg('The rounds on this page don’t enter the list.', {
      id: 'scores.unranked',
      desc: 'On a page with a seed or a puzzle',
    });
    return this.scores.render(t, {
      list,
      title: `${names[round.rules]} · ${names[round.mode]}`,
      caveat: game.state.task ? unranked : undefined,
      playing: game.state.status === 'playing',
      format: (value) => formatScore(round.mode, value, t),
      latest: lastRoundOf(game)?.entry,
      watch: this.watchable ? (replay) => offerReplay(this, replay) : undefined,
    });
  }
}
