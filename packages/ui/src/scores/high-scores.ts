import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import {
  clearScores,
  readScoreReplay,
  readScores,
  reasonOf,
  type Score,
  type ScoreEntry,
  type ScoreList,
  type StoreReason,
} from '@tetris-elements/store';
import { question } from '../dialogs/index.js';
import { storeProblems, StoreQuery } from '../stored/index.js';
import { scoreList, scorePanel, type ScoreHeading, type ScoreListView } from './score-list.js';

export interface HighScoresView extends ScoreHeading, Pick<ScoreListView, 'format'> {
  readonly list: ScoreList;
  /** The last result, which is marked if it is in the list. */
  readonly latest?: ScoreEntry;
  /** While a round is played, no question stays open. */
  readonly playing?: boolean;
  /** If given, each score that has a replay offers it. The replay is as it was stored, not validated. */
  readonly watch?: (replay: unknown) => void;
}

/** The stored top 20 of any game, with the question before they are cleared. It needs `scoreListStyles`. */
export class HighScores implements ReactiveController {
  private readonly query: StoreQuery<Score[]>;
  /** The database that the open question is about. */
  private clearing?: string;
  private failure?: StoreReason;
  private scrolledTo?: Element;

  constructor(private readonly host: LitElement) {
    this.query = new StoreQuery(host);
    host.addController(this);
  }

  /** Shows a new entry, once. Not by `scrollIntoView`, which would scroll the page too. */
  hostUpdated(): void {
    const row = this.host.renderRoot.querySelector<HTMLElement>('.ranking [aria-current=true]');
    if (!row || row === this.scrolledTo || !row.offsetHeight) return;
    this.scrolledTo = row;
    const list = row.closest('.ranking')!;
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }

  render(t: Translator, view: HighScoresView): TemplateResult {
    const { list, playing } = view;
    if (playing || this.clearing !== list.database) this.clearing = undefined;
    if (playing) this.failure = undefined;
    const { value: scores, failure = this.failure } = this.query.get({
      database: list.database,
      list: list.name,
      read: () => readScores(list),
    });
    const content = html`<p role="alert">${failure && storeProblems(t)[failure]}</p>
      ${scores?.length ? this.rows(t, view, scores) : nothing}`;
    return html`${scorePanel(t, view, scores?.length === 0 ? undefined : content)}
    ${this.clearing ? this.clearQuestion(t, this.clearing) : nothing}`;
  }

  private rows(
    t: Translator,
    { list, format, latest, watch }: HighScoresView,
    scores: Score[],
  ): TemplateResult {
    const fetchReplay = async ({ id }: Score): Promise<void> => {
      const replay = await readScoreReplay(list.database, id);
      if (!replay) throw new Error('The replay is missing.');
      watch?.(replay);
    };
    return scoreList(t, {
      scores,
      format,
      marked: latest?.list.database === list.database ? latest.placing?.score.id : undefined,
      watch: watch && ((score) => void this.attempt(fetchReplay(score))),
      clear: () => this.ask(list.database),
    });
  }

  private clearQuestion(t: Translator, database: string): TemplateResult {
    return question(t, {
      heading: t.msg('Clear all high scores?', {
        id: 'scores.clear-heading',
        desc: 'Question before the scores are deleted',
      }),
      text: t.msg('All scores and names are deleted for good, in every list.', {
        id: 'scores.clear-text',
        desc: 'What clearing the scores costs',
      }),
      answer: (yes) => {
        this.ask(undefined);
        if (!yes) return;
        // The button that asked goes with the list.
        this.host.renderRoot.querySelector<HTMLElement>('#scores')!.focus();
        void this.attempt(clearScores(database));
      },
    });
  }

  private ask(database: string | undefined): void {
    this.clearing = database;
    this.host.requestUpdate();
  }

  private async attempt(work: Promise<void>): Promise<void> {
    this.failure = await work.then(() => undefined, reasonOf);
    this.host.requestUpdate();
  }
}
