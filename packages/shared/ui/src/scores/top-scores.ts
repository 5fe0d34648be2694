import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { reasonOf, type Score, type ScoreEntry, type TopList } from '@tetris-elements/store';
import { plainDialog, question } from '../dialogs/index.js';
import { InternalElement } from '../element/index.js';
import { define } from '../page/index.js';
import { storeProblemTexts, StoreQuery } from '../stored/index.js';
import { dynamicText } from '../widgets/index.js';
import { localListTexts, type ListTexts } from './list-texts.js';
import { retryText } from './name-entry.js';
import { addNameText, scoreRow } from './score-row.js';
import { topScoresStyles } from './top-scores.styles.js';

const LONG_NAME = 60;

/**
 * The stored top 20 of any game, with the dialogs that name a score and clear the list.
 *
 * @element tetris-top-scores
 * @slot - Notes above the rows.
 */
class TopScores extends InternalElement {
  static override styles = [InternalElement.styles, topScoresStyles];

  /** Without a list, the element says that there are no scores yet. */
  @property({ attribute: false }) list?: TopList;
  /** Replaces the words for a list on this computer. */
  @property({ attribute: false }) texts?: ListTexts;
  /** A list that is not on this computer has its notes and buttons even while it shows no score. */
  @property({ type: Boolean }) isShared = false;
  /** Whether the notes have a button that also reads the list again. */
  @property({ type: Boolean }) hasRetryButton = false;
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

  /** The database that the open question would clear. */
  @state() private databaseToClear?: string;
  /** The entry that the open name dialog names. */
  @state() private entryToName?: ScoreEntry;
  @state() private problem?: string;
  /** The score whose replay is being read. */
  @state() private wantedReplay?: Score;

  @query('#scores') private readonly heading!: HTMLElement;

  private readonly scores = new StoreQuery<Score[]>(this);
  private markedRow?: HTMLElement;
  /** A chart that arrives later takes some of the list's height. */
  private readonly resizeObserver = new ResizeObserver(() => this.scrollToMarkedRow());

  /** The last entry of the list, if the list may offer to name it. */
  private get nameableEntry(): ScoreEntry | undefined {
    return this.list && !this.playing && !this.hasNameField ? this.list.latest : undefined;
  }

  /** Moves the focus to the heading. */
  override focus(): void {
    this.heading.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizeObserver.disconnect();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const isOtherList = changed.has('list') && changed.get('list')?.key !== this.list?.key;
    if (this.playing || isOtherList) this.problem = this.wantedReplay = undefined;
    if (this.playing || this.databaseToClear !== this.list?.local.database) this.databaseToClear = undefined;
    if (this.entryToName !== this.nameableEntry) this.closeNameDialog();
  }

  protected override render(): TemplateResult {
    const { list, listName, databaseToClear, entryToName, texts = localListTexts(this.t) } = this;
    return html`<div class="panel scores" part="scores">
        <h2 class="caption" id="scores" part="caption" tabindex="-1">
          ${texts.caption} ${listName && listNameText(listName)}
        </h2>
        ${list ? this.content(list, texts) : this.emptyNote()}
      </div>
      ${databaseToClear && this.clearQuestion(list!, texts)} ${entryToName && this.nameDialog(entryToName)}`;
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

  private content(list: TopList, texts: ListTexts): TemplateResult {
    const { value: scores, failure } = this.scores.get({
      database: list.local.database,
      list: list.key,
      page: list.version,
      read: () => list.read(),
    });
    const isLoading = this.wantedReplay ? true : this.scores.isReading && !scores;
    const problem = failure ? texts.listProblem(failure) : this.problem;
    const isEmpty = scores?.length === 0;
    const notes = html`<p role="status">${isLoading ? texts.loading : nothing}</p>
      <p role="alert">${isLoading && texts.loading ? nothing : problem}</p>`;
    if (!scores?.length && !this.isShared) return isEmpty ? this.emptyNote() : notes;

    const entry = this.nameableEntry;
    const retry = (): void => {
      this.focus();
      list.refresh?.();
    };
    const addName = (): unknown => (this.entryToName = entry);
    return html`${notes}
      <div
        class="ranking ${isEmpty ? 'without-rows' : ''}"
        role="group"
        aria-labelledby="scores"
        tabindex="0"
      >
        ${failure && !isLoading && !this.hasRetryButton ? smallButton('retry', retryText(this.t), retry) : nothing}
        <slot></slot>
        ${entry?.isUnsent && entry.asksForName ? smallButton('add-name', addNameText(this.t), addName) : nothing}
        ${isEmpty ? this.emptyNote() : scores && this.rows(list, scores, texts)}
        ${scores || failure ? this.clearButton(list, texts) : nothing}
      </div>`;
  }

  private rows(list: TopList, scores: readonly Score[], texts: ListTexts): TemplateResult {
    const { t, latest, nameableEntry: entry } = this;
    const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: 'short', timeStyle: 'short' });
    const row = (score: Score, index: number): unknown => {
      const isNameable = entry && score.token === entry.token && (!score.name || entry.asksForName);
      const template = scoreRow(t, {
        score,
        place: index + 1,
        valueText: this.format?.(score.value) ?? t.number(score.value),
        dateText: dates.format(score.at),
        isMarked: !!latest && latest.token === score.token,
        watch: this.watch && (() => void this.watchReplay(list, score, texts)),
        addName: isNameable ? () => (this.entryToName = entry) : undefined,
      });
      return keyed(`${score.id} ${score.name}`, template);
    };
    return html`<ol>
      ${scores.map(row)}
    </ol>`;
  }

  private clearButton({ local }: TopList, texts: ListTexts): TemplateResult {
    const ask = (): unknown => (this.databaseToClear = local.database);
    return html`<button class="quiet clear" part="button clear" @click=${ask}>${texts.clear}</button>`;
  }

  private async watchReplay(list: TopList, score: Score, texts: ListTexts): Promise<void> {
    if (this.wantedReplay?.id === score.id) return;
    this.wantedReplay = score;
    const { replay, reason } = await list.readReplay(score).then(
      (value) => ({ replay: value, reason: 'failed' as const }),
      (error: unknown) => ({ replay: undefined, reason: reasonOf(error) }),
    );
    // Meanwhile the player may have chosen another score or list, or have started a round.
    if (this.wantedReplay !== score) return;
    this.wantedReplay = undefined;
    this.problem = replay ? undefined : texts.replayProblem(reason);
    if (replay) this.watch?.(replay);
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
      close: () => this.closeNameDialog(),
    });
  }

  private closeNameDialog(): void {
    this.entryToName?.finish?.();
    this.entryToName = undefined;
  }

  private clearQuestion(list: TopList, texts: ListTexts): TemplateResult {
    return question(this.t, {
      heading: texts.clearHeading,
      text: texts.clearText,
      answer: (yes) => {
        this.databaseToClear = undefined;
        if (!yes) return;
        this.heading.focus();
        this.problem = undefined;
        list.clear().catch((error: unknown) => (this.problem = storeProblemTexts(this.t)[reasonOf(error)]));
      },
    });
  }
}

define('tetris-top-scores', TopScores);

/** The name of a variant's list can be so long that it would leave no room for the rows. */
function listNameText(name: string): TemplateResult {
  return html`<b part="list-name" title=${name.length > LONG_NAME ? name : nothing}>${dynamicText(name)}</b>`;
}

function smallButton(name: string, label: string, choose: () => void): TemplateResult {
  return html`<button class="small" part="button ${name}" @click=${choose}>${label}</button>`;
}
