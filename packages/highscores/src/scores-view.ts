import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { formatDuration } from '@tetris-elements/i18n/duration';
import type { GameState } from '@tetris-elements/protocol';
import { HighScores } from '@tetris-elements/ui/high-scores';
import { NameEntry, nameEntryStyles } from '@tetris-elements/ui/name-entry';
import { scoreListStyles } from '@tetris-elements/ui/score-list';
import type { StoreWatch } from '@tetris-elements/ui/store-watch';
import type { TetrisHighscores } from './highscores.js';
import { entryFor, isSameEnd, listFor, type FinishedRound } from './recording.js';

export { entryFor };

export const styles = [
  scoreListStyles,
  nameEntryStyles,
  css`
    /* Only the list fills a given height. */
    :host([view='entry']) .skin {
      height: auto;
    }
  `,
];

/** The working part of `<tetris-highscores>`. */
export class ScoresView {
  private readonly list: HighScores;
  private readonly nameEntry: NameEntry;

  constructor(private readonly host: TetrisHighscores) {
    this.list = new HighScores(host);
    this.nameEntry = new NameEntry(host);
  }

  render(
    t: Translator,
    state: GameState,
    { database = '', revision }: StoreWatch,
    finished?: FinishedRound,
  ): TemplateResult {
    const { view, watchable } = this.host;
    const entry = finished && entryFor(finished);
    const justEnded = finished && state.status === 'over' && isSameEnd(finished.result, state);
    const list = listFor(database, state);
    const scores = (): TemplateResult =>
      this.list.render(t, {
        list,
        revision,
        playing: state.status === 'playing',
        format: list.lowestWins ? (time) => formatDuration(time, t.locale) : undefined,
        marked: finished?.database === database ? entry?.placing?.score.id : undefined,
        watch: watchable ? (replay) => this.offer(replay) : undefined,
      });
    return html`${view === 'list' ? nothing : this.nameEntry.render(t, justEnded ? entry : undefined)}
    ${view === 'entry' ? nothing : scores()}`;
  }

  private offer(replay: unknown): void {
    this.host.dispatchEvent(
      new CustomEvent('tetris-watch', { detail: { replay }, bubbles: true, composed: true }),
    );
  }
}
