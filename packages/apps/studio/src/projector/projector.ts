import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { FILE_LIMIT } from '@tetris-elements/formats';
import { classFileProblemText, type Source } from '@tetris-elements/store/class-files';
import { define } from '@tetris-elements/ui/page';
import { visuallyHiddenStyles } from '@tetris-elements/ui/theme';
import { dynamicText } from '@tetris-elements/ui/widgets';
import type { ArenaModel } from '../arena/arena-model.js';
import { resultsOf } from '../arena/contest-run.js';
import { onFileDrop } from '../file-drop.js';
import { ModelController } from '../observable.js';
import type { ClassResults } from '../results/class-results.js';
import { leftOutText } from '../results/file-messages.js';
import { leftOutStyles } from '../results/left-out.styles.js';
import { leftOutList } from '../results/sections.js';
import '../show/player.js';
import type { Show } from '../show/show.js';
import { StudioElement } from '../studio-element.js';
import { AddedFiles } from './added-files.js';
import { contestEntry } from './contest-entry.js';
import type { Entry } from './entry.js';
import {
  lostReplaysText,
  noTournamentText,
  refusalText,
  runningText,
  statusText,
  storageText,
} from './messages.js';
import { projectorStyles } from './projector.styles.js';
import { addButtons, emptyState, entryView, introduction } from './sections.js';
import { tournamentEntries } from './tournament-show.js';

/**
 * The Projector tab. It lists the contests and tournaments that can be shown, and no result of theirs.
 *
 * @internal
 */
export class StudioProjector extends StudioElement {
  static override styles = [visuallyHiddenStyles, leftOutStyles, projectorStyles];

  @property({ attribute: false }) arena!: ArenaModel;
  /** Hand-ins that are added here join it, so they are checked, ranked and stored as on the Results tab. */
  @property({ attribute: false }) results!: ClassResults;
  /** While its tab is hidden it doesn't render, which would take time from a contest. */
  @property({ attribute: false }) isActive = false;

  @state() private show?: Show | undefined;
  /** Until then, the files that Results has left out are not listed here. */
  @state() private hasAddedFiles = false;

  @query('h2') private readonly heading!: HTMLElement;

  private readonly files = new AddedFiles((sources, filter) => this.results.add(sources, filter));

  constructor() {
    super();
    new ModelController(this, () => [this.arena, this.results, this.files]);
    onFileDrop(this, (_, sources) => this.addFiles(sources));
  }

  async focusEntry(id: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`[data-id="${CSS.escape(id)}"] .primary`)?.focus();
  }

  protected override willUpdate(changes: PropertyValues): void {
    // A modal dialog in a hidden tab would block the page.
    if (changes.has('isActive') && !this.isActive) this.show = undefined;
  }

  protected override render(): unknown {
    if (!this.isActive) return nothing;
    const { t, files, results } = this;
    const entries = this.entries();
    const isReading = files.isReading || (results.isReading && !results.isEmpty);
    const add = (picked: File[]): void => {
      this.addFiles(picked);
      // The button that has the focus may be replaced by the list.
      this.heading.focus();
    };
    const start = ({ makeShow }: Entry): unknown => (this.show = makeShow?.());
    const list = html`<ul class="stack">
      ${repeat(
        entries,
        ({ id }) => id,
        (entry) => entryView(entry, start, t),
      )}
    </ul>`;
    return html`<div class="bar">
        <div class="title">${introduction(t)}</div>
        ${entries.length ? addButtons(t, add) : nothing}
      </div>
      <div class=${isReading ? 'actions' : 'visually-hidden'}>
        <p role="status" class="muted">${dynamicText(statusText(isReading, entries.length, t))}</p>
        ${isReading ? html`<progress aria-hidden="true"></progress>` : nothing}
      </div>
      ${this.renderProblems()} ${entries.length ? list : emptyState(t, add)}
      <p class="muted note">${storageText(t)}</p>
      ${this.show ? this.renderShow(this.show) : nothing}`;
  }

  /** What was added last comes first. */
  private entries(): Entry[] {
    const { t, files, arena, results } = this;
    const added = files.contests.map((each, index): Entry => {
      const { path, contest, lostReplays, limit } = each;
      const entry = contestEntry(`file-${files.contests.length - index}`, path, contest, each.results, t);
      const notes = [
        ...entry.notes,
        ...(lostReplays ? [lostReplaysText(lostReplays, t)] : []),
        ...(limit ? [classFileProblemText(limit, t, FILE_LIMIT)] : []),
      ];
      const remove = (): void => {
        files.remove(each);
        this.heading.focus();
      };
      return { ...entry, notes, remove };
    });
    const origin = t.msg('Arena', { id: 'studio.tab.arena', desc: 'Tab in which bots play' });
    const stored = arena.contests.all.map((contest): Entry => {
      const entry = contestEntry(contest.id, origin, contest.settings, resultsOf(contest), t);
      const isRunning = arena.runningContest?.id === contest.id;
      return isRunning ? { ...entry, notes: [runningText(t)], makeShow: undefined } : entry;
    });
    // While hand-ins are read, a ranking may still lack some of them.
    const tournaments = tournamentEntries(results.reports, t).map((entry) =>
      files.isReading || results.isReading ? { ...entry, makeShow: undefined } : entry,
    );
    return [...added, ...stored, ...tournaments];
  }

  private renderProblems(): unknown {
    const { t, files, results } = this;
    if (!this.hasAddedFiles) return nothing;
    const leftOut = [
      ...files.refused.map(({ path, problem }) => ({ path, reason: refusalText(problem, t) })),
      ...results.leftOut.map((file) => ({ path: file.path, reason: leftOutText(file, t) })),
    ];
    const withoutTournament = results.reports.filter(({ rankings }) => !rankings.size);
    return [
      leftOutList(leftOut, ({ reason }) => reason, t),
      withoutTournament.map(({ lesson }) => html`<p>${noTournamentText(lesson, t)}</p>`),
    ];
  }

  private renderShow(show: Show): TemplateResult {
    return html`<tetris-studio-show
      .context=${this.context}
      .show=${show}
      @close=${() => (this.show = undefined)}
    ></tetris-studio-show>`;
  }

  private addFiles(sources: readonly Source[]): void {
    this.hasAddedFiles = true;
    this.files.add(sources);
  }
}

define('tetris-studio-projector', StudioProjector);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-projector': StudioProjector;
  }
}
