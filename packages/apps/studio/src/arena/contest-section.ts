import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { boutCount, ENTRANT_LIMIT, type Contest, type Results } from '@tetris-elements/arena';
import { str, type Translator } from '@tetris-elements/i18n';
import { changing } from '@tetris-elements/ui/widgets';
import type { BotKit } from '../library.js';
import { Redraw } from '../redraw.js';
import { parsed, type Changes, type ClassData } from '../storage/index.js';
import {
  contestForm,
  contestOf,
  draftOf,
  draftProblem,
  FIRST_DRAFT,
  isValidDraft,
  type ContestDraft,
} from './contest-form.js';
import { remainingBouts, resultsOf } from './contest-run.js';
import type { Contests, StoredContest } from './contests.js';
import type { CrashNote } from './crash-note.js';
import { replaceQuestion, type Ask } from './dialogs.js';
import { SETTINGS } from './records.js';
import { isSameBot, recordOf, type Roster } from './roster.js';
import { sheetButtons, standingsView } from './standings-view.js';

/** A contest of more bouts is replaced only after a question. A shorter one is soon played again. */
const SHORT_CONTEST = 50;

export interface ContestParts {
  readonly data: ClassData;
  readonly roster: Roster;
  readonly contests: Contests;
  kit(): BotKit;
  watch(results: Results, entrant: number): void;
  readonly ask: Ask;
  /** No other bot may run beside a contest, where it could take its time or crash its sandboxes. */
  endOtherBots(): void;
}

/** The contest among all bots of the roster: its form, its run, and the table of the chosen discipline. */
export class ContestSection {
  /** The note of a match in which the tab has crashed while both bots were running. */
  crashedMatch?: CrashNote | undefined;

  private draft = FIRST_DRAFT;
  private run?: { readonly stopping: AbortController; drawn: StoredContest } | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly parts: ContestParts,
  ) {}

  /** As the form stands. */
  get settings(): Contest {
    return contestOf(this.draft);
  }

  get isRunning(): boolean {
    return Boolean(this.run);
  }

  stop(): void {
    this.run?.stopping.abort();
  }

  show(settings: Contest): void {
    this.change(draftOf(settings));
  }

  receive(changes: Changes): void {
    const settings = parsed(SETTINGS, changes.get('form'));
    if (settings && !this.run) this.draft = draftOf(settings);
    if (this.run && !this.parts.contests.get(this.run.drawn.id)) this.stop();
  }

  /** Plays what the contest lacks, with the bots and the settings that it began with. */
  async play(id: string): Promise<void> {
    const { contests, kit, endOtherBots, data, roster } = this.parts;
    const contest = contests.get(id);
    if (this.run || !contest) return;
    const suspects = this.crashedMatch?.subject === id ? this.crashedMatch : undefined;
    this.crashedMatch = undefined;
    endOtherBots();
    this.show(contest.settings);
    const run = (this.run = { stopping: new AbortController(), drawn: contest });
    const redraw = new Redraw(() => {
      run.drawn = contests.get(id) ?? run.drawn;
      this.host.requestUpdate();
    });
    try {
      // The first bot may crash the tab.
      await Promise.all([data.settled, roster.written.settled]);
      let index = contest.bouts.length;
      for await (const bout of remainingBouts(contest, kit(), run.stopping.signal, suspects)) {
        contests.addBout(id, index++, bout);
        redraw.soon(contest.entrants.length + index);
      }
    } finally {
      this.run = undefined;
      redraw.now();
    }
  }

  render(t: Translator): TemplateResult {
    const { draft, run } = this;
    const contest = run?.drawn ?? this.parts.contests.of(draft.discipline);
    const hasBouts = Boolean(contest?.bouts.length);
    const table = (): unknown => {
      if (!contest || !hasBouts) return nothing;
      const results = resultsOf(contest);
      return standingsView(t, results, contest.settings, (entrant) => this.parts.watch(results, entrant));
    };
    const form = contestForm(t, draft, (changes) => this.change(changes), this.runButton(t), this.isRunning);
    return html`<section class="box contest">
      <h2>${t.msg('Contest', { id: 'arena.contest', desc: 'Heading' })}</h2>
      ${form}
      <div class="bar">
        <div class="actions">
          <p id="status" role="status" class=${draftProblem(draft, t) ? 'problem' : 'muted'}>
            ${changing(this.statusWords(contest, t))}
          </p>
          ${run ? progressBar(run.drawn) : this.continueButton(contest, t)}
        </div>
        ${contest && hasBouts && !run ? sheetButtons(t, resultsOf(contest)) : nothing}
      </div>
      ${guard([contest, t], table)}
    </section>`;
  }

  private runButton(t: Translator): TemplateResult {
    const isBlocked = !this.run && Boolean(this.obstacle(t));
    const label = this.run
      ? t.msg('Stop', { id: 'arena.stop', desc: 'Button' })
      : t.msg('Start the contest', { id: 'arena.run', desc: 'Button' });
    const press = (): void => {
      if (this.run) this.stop();
      else if (!isBlocked) this.start();
    };
    return html`<button class="primary run" aria-disabled=${isBlocked} @click=${press}>
      ${changing(label)}
    </button>`;
  }

  private continueButton(contest: StoredContest | undefined, t: Translator): unknown {
    if (!contest || contest.bouts.length === totalOf(contest)) return nothing;
    const press = ({ target }: Event): void => {
      // This button is about to go.
      (target as Element).closest('section')!.querySelector<HTMLElement>('.run')!.focus();
      void this.play(contest.id);
    };
    return html`<button @click=${press}>
      ${t.msg('Continue the contest', { id: 'arena.continue', desc: 'Button' })}
    </button>`;
  }

  /** Why no contest can start. */
  private obstacle(t: Translator): string | undefined {
    const problem = draftProblem(this.draft, t);
    if (problem) return problem;
    const { length } = this.parts.roster.bots;
    if (!length) return t.msg('Add a bot first.', { id: 'arena.no-bots', desc: 'Why no contest can start' });
    if (length > ENTRANT_LIMIT)
      return t.msg(str`A contest takes at most ${ENTRANT_LIMIT} bots.`, {
        id: 'arena.too-many',
        desc: 'Error',
      });
    return length < 2 && this.draft.discipline === 'versus'
      ? t.msg('A match needs two bots.', { id: 'arena.one-bot', desc: 'Why no contest can start' })
      : undefined;
  }

  /** It stays the same while a contest runs, so a screen reader says it once. */
  private statusWords(contest: StoredContest | undefined, t: Translator): string {
    if (this.run)
      return t.msg('The bots are playing …', { id: 'arena.running', desc: 'Beside a progress bar' });
    const obstacle = this.obstacle(t);
    if (obstacle || !contest) return obstacle ?? '';
    const played = t.msg(str`Games played: ${contest.bouts.length} of ${totalOf(contest)}.`, {
      id: 'arena.played',
      desc: 'After a contest; a game is one bot’s round, or one match',
    });
    const { bots } = this.parts.roster;
    const { entrants } = contest;
    if (bots.length === entrants.length && entrants.every((one) => bots.some((bot) => isSameBot(bot, one))))
      return played;
    const changed = t.msg('The bots have changed since this contest began.', {
      id: 'arena.bots-changed',
      desc: 'Follows arena.played',
    });
    return `${played} ${changed}`;
  }

  private change(changes: Partial<ContestDraft>): void {
    this.draft = { ...this.draft, ...changes };
    if (isValidDraft(this.draft)) void this.parts.data.put('form', this.settings);
    this.host.requestUpdate();
  }

  private start(): void {
    const { contests, roster, ask } = this.parts;
    const { settings } = this;
    const start = (): void =>
      void this.play(contests.add({ settings, entrants: roster.bots.map(recordOf), bouts: [] }).id);
    const last = contests.of(settings.discipline);
    if (last && last.bouts.length > SHORT_CONTEST)
      ask((t, answer) => replaceQuestion(t, [last], answer), start);
    else start();
  }
}

function totalOf({ settings, entrants }: StoredContest): number {
  return boutCount(settings, entrants.length);
}

function progressBar(contest: StoredContest): TemplateResult {
  return html`<progress
    aria-labelledby="status"
    max=${totalOf(contest)}
    value=${contest.bouts.length}
  ></progress>`;
}
