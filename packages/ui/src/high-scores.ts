import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import {
  clearScores,
  readScoreReplay,
  readScores,
  type Score,
  type ScoreList,
} from '@tetris-elements/store/scores';
import { reasonOf, type StoreReason } from '@tetris-elements/store/store-error';
import './high-scores.de.js';
import { question } from './question.js';
import { scoreList, type ScoreListView } from './score-list.js';
import { scorePanel } from './score-panel.js';
import { storeProblems } from './store-problems.js';
import { StoreQuery } from './store-query.js';

export interface HighScoresView extends Pick<ScoreListView, 'format' | 'marked'> {
  readonly list: ScoreList;
  /** From a `StoreWatch` on the list's database. */
  readonly revision: number | undefined;
  /** While a round is played, no question stays open. */
  readonly playing?: boolean;
  /** If given, each score that has a replay offers it. The replay is as it was stored, not validated. */
  readonly watch?: (replay: unknown) => void;
}

/** The stored top 20 of any game, with the question before they are cleared. It needs `scoreListStyles`. */
export class HighScores {
  private readonly query: StoreQuery<Score[]>;
  /** The database that the open question is about. */
  private clearing?: string;
  private failure?: StoreReason;

  constructor(private readonly host: LitElement) {
    this.query = new StoreQuery(host);
  }

  render(t: Translator, view: HighScoresView): TemplateResult {
    const { list, revision, playing } = view;
    if (playing || this.clearing !== list.database) this.clearing = undefined;
    if (playing) this.failure = undefined;
    const { value: scores, failure = this.failure } = revision
      ? this.query.get(JSON.stringify(list), String(revision), () => readScores(list))
      : { value: revision === 0 ? [] : undefined };
    const content = html`<p role="alert">${failure && storeProblems(t)[failure]}</p>
      ${scores?.length ? this.rows(t, view, scores) : nothing}`;
    return html`${scorePanel(t, scores?.length === 0 ? undefined : content)}
    ${this.clearing ? this.clearQuestion(t, this.clearing) : nothing}`;
  }

  private rows(
    t: Translator,
    { list, format, marked, watch }: HighScoresView,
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
      marked,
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
