import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { formatDuration, type Translator } from '@tetris-elements/i18n';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { roundNames } from '@tetris-elements/tetris-ui/names';
import {
  freshEntryOf,
  lastRoundOf,
  listFor,
  offerReplay,
  recordResult,
  roundToRank,
} from '@tetris-elements/tetris-ui/scores';
import {
  HighScores,
  NameEntry,
  nameEntryStyles,
  scoreListStyles,
  scorePanel,
} from '@tetris-elements/ui/scores';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { highscoresStyles } from './highscores.styles.js';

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
 * @csspart list-name - Its rules and mode.
 * @csspart empty - The line that stands for an empty list.
 * @csspart score - A row. It holds `place`, `name`, `value` and `date`.
 * @csspart entry - The panel of the name entry. It holds `placing` and `name-field`.
 * @csspart button - Any button. Each is also `watch`, `clear`, `confirm` or `retry`.
 */
export class TetrisHighscores extends GamePart {
  static override styles = [skinStyles, highscoresStyles, scoreListStyles, nameEntryStyles];

  @property() view: 'all' | 'list' | 'entry' = 'all';
  @property({ type: Boolean }) watchable = false;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, rules, mode, loaded, task }) => [status, rules, mode, loaded, task],
    onResult: (result) => recordResult(this.link.game!, result),
    // A coordinator that the page wrote itself sends only this.
    on: { 'tetris-over': (result) => recordResult(this.link.game!, result) },
  });

  private readonly scores = new HighScores(this);
  private readonly nameEntry = new NameEntry(this);

  protected override render(): TemplateResult {
    const { context, view } = this;
    const { game } = this.link;
    return skin(
      context,
      html`${view === 'list' ? nothing : this.nameEntry.render(context.t, (game && freshEntryOf(game)) ?? undefined)}
      ${view === 'entry' ? nothing : this.renderList(context.t)}`,
    );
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
      format: list.lowestWins ? (time) => formatDuration(time, t.locale) : undefined,
      latest: lastRoundOf(game)?.entry,
      watch: this.watchable ? (replay) => offerReplay(this, replay) : undefined,
    });
  }
}
