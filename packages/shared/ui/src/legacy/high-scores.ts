import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import {
  clearScores,
  readScoreReplay,
  readScores,
  reasonOf,
  type Score,
  ScoreEntry,
  type ScoreList,
  type StoreReason,
} from '@tetris-elements/store';
import { plainDialog, question } from '../dialogs/index.js';
import { storeProblems, StoreQuery } from '../stored/index.js';
import { NameEntry } from './name-entry.js';
import { addNameLabel, scoreList, scorePanel, type ScoreListView } from './score-list.js';

export interface HighScoresView extends Pick<ScoreListView, 'format'> {
  readonly list: ScoreList;
  /** Which of a game's lists it is. */
  readonly title?: string;
  /** Whether the host shows a name field itself. */
  readonly asksForName?: boolean;
  /** The last result, which is marked if it is in the list. */
  readonly latest?: ScoreEntry;
  /** While a round is played, no question stays open. */
  readonly playing?: boolean;
  /** If given, each score that has a replay offers it. The replay is as it was stored, not validated. */
  readonly watch?: (replay: unknown) => void;
}

/** The stored top 20 of any game, with its dialogs. It needs `scoreListStyles` and `nameEntryStyles`. */
export class HighScores implements ReactiveController {
  private readonly query: StoreQuery<Score[]>;
  /** The database that the open question is about. */
  private clearing?: string;
  /** The entry that the open dialog names. */
  private naming?: ScoreEntry;
  private readonly nameEntry: NameEntry;
  private failure?: StoreReason;
  private scrolledTo?: HTMLElement;
  /** A chart that arrives later takes some of the list's height. */
  private readonly resizing = new ResizeObserver(() => this.scrollToEntry());

  constructor(private readonly host: LitElement) {
    this.query = new StoreQuery(host);
    this.nameEntry = new NameEntry(host, (stored) => void stored.then(() => this.finishNaming()));
    host.addController(this);
  }

  /** Shows a new entry. */
  hostUpdated(): void {
    const row = this.host.renderRoot.querySelector<HTMLElement>('.ranking [aria-current=true]');
    if (!row || row === this.scrolledTo || !row.offsetHeight) return;
    this.scrolledTo = row;
    this.scrollToEntry();
    this.resizing.disconnect();
    this.resizing.observe(row.closest('.ranking')!);
  }

  hostDisconnected(): void {
    this.resizing.disconnect();
  }

  /** Not by `scrollIntoView`, which would scroll the page too. */
  private scrollToEntry(): void {
    const row = this.scrolledTo!;
    const list = row.closest('.ranking');
    if (list) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }

  render(t: Translator, view: HighScoresView): TemplateResult {
    const { list, playing } = view;
    if (playing || this.clearing !== list.database) this.clearing = undefined;
    if (playing) this.failure = undefined;
    if (playing || view.asksForName || this.naming !== ScoreEntry.latestIn(list)) this.naming = undefined;
    const { value: scores, failure = this.failure } = this.query.get({
      database: list.database,
      list: list.name,
      read: () => readScores(list),
    });
    const content = html`<p role="alert">${failure && storeProblems(t)[failure]}</p>
      ${scores?.length ? this.rows(t, view, scores) : nothing}`;
    return html`${scorePanel(t, view.title, scores?.length === 0 ? undefined : content)}
    ${this.clearing ? this.clearQuestion(t, this.clearing) : nothing}
    ${this.naming ? this.nameDialog(t, this.naming) : nothing}`;
  }

  private rows(
    t: Translator,
    { list, format, latest, watch, playing, asksForName }: HighScoresView,
    scores: Score[],
  ): TemplateResult {
    const fetchReplay = async ({ id }: Score): Promise<void> => {
      const replay = await readScoreReplay(list.database, id);
      if (!replay) throw new Error('The replay is missing.');
      watch?.(replay);
    };
    const entry = playing || asksForName ? undefined : ScoreEntry.latestIn(list);
    const own =
      entry && scores.find(({ token, name }) => token === entry.token && (!name || entry.asksForName));
    return scoreList(t, {
      scores,
      format,
      marked: latest?.list.database === list.database ? latest.placing?.score.id : undefined,
      watch: watch && ((score) => void this.attempt(fetchReplay(score))),
      naming: own && { id: own.id, open: () => this.askName(entry) },
      clear: () => this.ask(list.database),
    });
  }

  private nameDialog(t: Translator, entry: ScoreEntry): TemplateResult {
    return plainDialog(t, {
      kind: 'fitted',
      heading: addNameLabel(t),
      content: this.nameEntry.render(t, entry, { autofocus: true }),
      close: () => this.askName(undefined),
    });
  }

  private askName(entry: ScoreEntry | undefined): void {
    this.naming = entry;
    this.host.requestUpdate();
  }

  /** If the name could not be stored, the dialog stays and says why. */
  private finishNaming(): void {
    if (!this.naming?.confirmed) return;
    this.host.renderRoot.querySelector('tetris-dialog')?.close();
    this.askName(undefined);
    this.focusHeading();
  }

  /** For when the button that had the focus goes. */
  private focusHeading(): void {
    this.host.renderRoot.querySelector<HTMLElement>('#scores')!.focus();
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
        this.focusHeading();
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
