import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  clearScores,
  readScoreReplay,
  readScores,
  reasonOf,
  ScoreEntry,
  type Score,
  type ScoreList,
  type StoreReason,
} from '@tetris-elements/store';
import { plainDialog, question } from '../dialogs/index.js';
import { InternalElement } from '../element/index.js';
import { define } from '../page/index.js';
import { storeProblemTexts, StoreQuery } from '../stored/index.js';
import { dynamicText } from '../widgets/index.js';
import './name-entry.js';
import { addNameText, scoreRow } from './score-row.js';
import { topScoresStyles } from './top-scores.styles.js';

/**
 * The stored top 20 of any game, with the dialogs that name a score and clear the list.
 *
 * @element tetris-top-scores
 */
class TopScores extends InternalElement {
  static override styles = [InternalElement.styles, topScoresStyles];

  /** Without a list, the element says that there are no scores yet. */
  @property({ attribute: false }) list?: ScoreList;
  /** Tells the player which of a game's lists this is. */
  @property({ attribute: false }) listName?: string;
  /** Turns a score's value into text. By default it is shown as a number. */
  @property({ attribute: false }) format?: (value: number) => string;
  /** The last result, which is marked if it is in the list. */
  @property({ attribute: false }) latest?: ScoreEntry;
  /** If given, each score that has a replay offers it. The replay is as it was stored, not validated. */
  @property({ attribute: false }) watch?: (replay: unknown) => void;
  /** Whether a name field is shown beside the list, which then offers none. */
  @property({ type: Boolean }) hasNameField = false;
  /** While a round is played, no dialog stays open. */
  @property({ type: Boolean }) playing = false;

  /** While the question is open: the database that it would clear. */
  @state() private databaseToClear?: string;
  /** While the name dialog is open: the entry that it names. */
  @state() private entryToName?: ScoreEntry;
  @state() private problem?: StoreReason;

  @query('#scores') private readonly heading!: HTMLElement;

  private readonly scores = new StoreQuery<Score[]>(this);
  private markedRow?: HTMLElement;
  /** A chart that arrives later takes some of the list's height. */
  private readonly resizeObserver = new ResizeObserver(() => this.scrollToMarkedRow());

  /** The last entry of the list, if the list may offer to name it. */
  private get nameableEntry(): ScoreEntry | undefined {
    return this.list && !this.playing && !this.hasNameField ? ScoreEntry.latestIn(this.list) : undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizeObserver.disconnect();
  }

  protected override willUpdate(): void {
    if (this.playing) this.problem = undefined;
    if (this.playing || this.databaseToClear !== this.list?.database) this.databaseToClear = undefined;
    if (this.entryToName !== this.nameableEntry) this.entryToName = undefined;
  }

  protected override render(): TemplateResult {
    const { t, listName, databaseToClear, entryToName } = this;
    return html`<div class="panel scores" part="scores">
        <h2 class="caption" id="scores" part="caption" tabindex="-1">
          ${t.msg('High scores', { id: 'scores.caption', desc: 'Caption of the top 20' })}
          ${listName && html`<b part="list-name">${dynamicText(listName)}</b>`}
        </h2>
        ${this.list ? this.content(this.list) : this.emptyNote()}
      </div>
      ${databaseToClear && this.clearQuestion(databaseToClear)} ${entryToName && this.nameDialog(entryToName)}`;
  }

  protected override updated(): void {
    const row = this.renderRoot.querySelector<HTMLElement>('[aria-current=true]');
    if (!row || row === this.markedRow || !row.offsetHeight) return;
    this.markedRow = row;
    this.scrollToMarkedRow();
    this.resizeObserver.disconnect();
    this.resizeObserver.observe(row.closest('.ranking')!);
  }

  /** `scrollIntoView` would scroll the page too. */
  private scrollToMarkedRow(): void {
    const row = this.markedRow!;
    const ranking = row.closest('.ranking');
    if (ranking) ranking.scrollTop = row.offsetTop - (ranking.clientHeight - row.offsetHeight) / 2;
  }

  private emptyNote(): TemplateResult {
    const text = this.t.msg('No scores yet. Be the first!', {
      id: 'scores.empty',
      desc: 'In place of an empty top 20',
    });
    return html`<p part="empty">${dynamicText(text)}</p>`;
  }

  private content(list: ScoreList): TemplateResult {
    const { value: scores, failure = this.problem } = this.scores.get({
      database: list.database,
      list: list.name,
      read: () => readScores(list),
    });
    if (scores?.length === 0) return this.emptyNote();
    return html`<p role="alert">${failure && storeProblemTexts(this.t)[failure]}</p>
      ${scores ? this.ranking(list, scores) : nothing}`;
  }

  private ranking({ database }: ScoreList, scores: readonly Score[]): TemplateResult {
    const { t, latest, nameableEntry: entry } = this;
    const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'short', timeStyle: 'short' });
    const row = (score: Score, index: number): unknown => {
      const isNameable = entry && score.token === entry.token && (!score.name || entry.asksForName);
      const template = scoreRow(t, {
        score,
        place: index + 1,
        valueText: this.format?.(score.value) ?? t.number(score.value),
        dateText: dates.format(score.at),
        isMarked: latest?.list.database === database && latest.placing?.score.id === score.id,
        watch: this.watch && (() => void this.showProblemOf(this.watchReplay(database, score))),
        addName: isNameable ? () => (this.entryToName = entry) : undefined,
      });
      return keyed(`${score.id} ${score.name}`, template);
    };
    return html`<div class="ranking" role="group" aria-labelledby="scores" tabindex="0">
      <ol>
        ${scores.map(row)}
      </ol>
      <button class="quiet clear" part="button clear" @click=${() => (this.databaseToClear = database)}>
        ${t.msg('Clear scores', { id: 'scores.clear', desc: 'Button under the top 20' })}
      </button>
    </div>`;
  }

  private async watchReplay(database: string, { id }: Score): Promise<void> {
    const replay = await readScoreReplay(database, id);
    if (!replay) throw new Error('The replay is missing.');
    this.watch?.(replay);
  }

  private nameDialog(entry: ScoreEntry): TemplateResult {
    const closeWhenStored = async ({ detail: storing }: CustomEvent<Promise<void>>): Promise<void> => {
      await storing;
      // If the name could not be stored, the dialog stays open and says why.
      if (!this.entryToName?.confirmed) return;
      this.renderRoot.querySelector('tetris-dialog')?.close();
      this.entryToName = undefined;
      // The button that opened the dialog is about to be removed.
      this.heading.focus();
    };
    return plainDialog(this.t, {
      kind: 'fitted',
      heading: addNameText(this.t),
      content: html`<tetris-name-entry
        .autofocus=${true}
        .context=${this.context}
        .entry=${entry}
        @name-confirm=${closeWhenStored}
      ></tetris-name-entry>`,
      close: () => (this.entryToName = undefined),
    });
  }

  private clearQuestion(database: string): TemplateResult {
    const { t } = this;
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
        this.databaseToClear = undefined;
        if (!yes) return;
        this.heading.focus();
        void this.showProblemOf(clearScores(database));
      },
    });
  }

  private async showProblemOf(work: Promise<void>): Promise<void> {
    this.problem = await work.then(() => undefined, reasonOf);
  }
}

define('tetris-top-scores', TopScores);
