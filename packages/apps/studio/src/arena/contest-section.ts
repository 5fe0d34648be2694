import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import {
  MAX_BOTS,
  roundsSheet,
  scheduleLength,
  standingsSheet,
  tooManyBotsText,
} from '@tetris-elements/arena';
import { str } from '@tetris-elements/i18n';
import { download } from '@tetris-elements/store/files';
import type { DialogController } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { fieldStyles } from '../fields.styles.js';
import { ModelController } from '../observable.js';
import { StudioElement } from '../studio-element.js';
import type { ArenaModel } from './arena-model.js';
import { contestForm, formProblem } from './contest-form.js';
import { resultsOf } from './contest-run.js';
import { contestStyles } from './contest-section.styles.js';
import type { StoredContest } from './contest-store.js';
import { askFirst, replaceQuestion } from './dialogs.js';
import { isSameBot } from './records.js';
import { standingsView } from './standings-view.js';

/** A contest of more rounds is replaced only after a question. A shorter one is soon played again. */
const SHORT_CONTEST = 50;

/**
 * The contest's form, its progress, and the table of the chosen discipline. It fires `watch` with a bot's rounds.
 *
 * @internal
 */
export class ContestSection extends StudioElement {
  static override styles = [fieldStyles, contestStyles];

  @property({ attribute: false }) model!: ArenaModel;
  @property({ attribute: false }) dialogs!: DialogController;

  constructor() {
    super();
    new ModelController(this, () => [this.model]);
  }

  /** Moves the focus to the button that starts and stops the contest. */
  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('.run')?.focus();
  }

  protected override render(): TemplateResult {
    const { t, model } = this;
    const { form, runningContest: running } = model;
    const contest = running ?? model.contests.of(form.discipline);
    const hasRounds = contest && contest.bouts.length > 0;
    const table = (): unknown =>
      hasRounds ? standingsView(t, contest, (rounds) => this.emit('watch', rounds)) : nothing;
    return html`<section class="box contest">
      <h2>${t.msg('Contest', { id: 'arena.contest', desc: 'Heading' })}</h2>
      ${contestForm(t, form, (changes) => model.changeForm(changes), this.renderRunButton(), Boolean(running))}
      <div class="bar">
        <div class="actions">
          <p id="status" role="status" class=${formProblem(form, t) ? 'problem' : 'muted'}>
            ${dynamicText(this.statusText(contest))}
          </p>
          ${running ? progressBar(running) : this.renderContinueButton(contest)}
        </div>
        ${hasRounds && !running ? this.renderSheetButtons(contest) : nothing}
      </div>
      ${guard([contest, t], table)}
    </section>`;
  }

  private renderRunButton(): TemplateResult {
    const { t, model } = this;
    const isBlocked = !model.runningContest && Boolean(this.startProblem());
    const label = model.runningContest
      ? t.msg('Stop', { id: 'arena.stop', desc: 'Button' })
      : t.msg('Start the contest', { id: 'arena.run', desc: 'Button' });
    const press = (): void => {
      if (model.runningContest) model.stop();
      else if (!isBlocked) this.start();
    };
    return html`<button class="primary run" aria-disabled=${isBlocked} @click=${press}>
      ${dynamicText(label)}
    </button>`;
  }

  private renderContinueButton(contest: StoredContest | undefined): unknown {
    if (!contest || contest.bouts.length === totalOf(contest)) return nothing;
    const press = (): void => {
      // This button is about to be removed.
      this.focus();
      void this.model.continueContest(contest);
    };
    return html`<button @click=${press}>
      ${this.t.msg('Continue the contest', { id: 'arena.continue', desc: 'Button' })}
    </button>`;
  }

  private renderSheetButtons(contest: StoredContest): TemplateResult {
    const { t } = this;
    const results = resultsOf(contest);
    const button = (label: string, kind: string, sheetOf: typeof roundsSheet): TemplateResult =>
      html`<button @click=${() => download(`arena-${results.discipline}-${kind}.csv`, sheetOf(results, t))}>
        ${icon(ICONS.export)} ${label}
      </button>`;
    return html`<div class="actions">
      ${button(t.msg('Table as CSV', { id: 'arena.csv.table', desc: 'Button' }), 'table', standingsSheet)}
      ${button(t.msg('Rounds as CSV', { id: 'arena.csv.rounds', desc: 'Button' }), 'rounds', roundsSheet)}
    </div>`;
  }

  /** Why no contest can start. */
  private startProblem(): string | undefined {
    const { t } = this;
    const { form, botList } = this.model;
    const problem = formProblem(form, t);
    if (problem) return problem;
    const { length } = botList.bots;
    if (!length) return t.msg('Add a bot first.', { id: 'arena.no-bots', desc: 'Why no contest can start' });
    if (length > MAX_BOTS) return tooManyBotsText(t);
    return length < 2 && form.discipline === 'versus'
      ? t.msg('A match needs two bots.', { id: 'arena.one-bot', desc: 'Why no contest can start' })
      : undefined;
  }

  /** It stays the same while a contest runs, so a screen reader says it once. */
  private statusText(contest: StoredContest | undefined): string {
    const { t, model } = this;
    if (model.runningContest)
      return t.msg('The bots are playing …', { id: 'arena.running', desc: 'Beside a progress bar' });
    const problem = this.startProblem();
    if (problem || !contest) return problem ?? '';
    const played = t.msg(str`Games played: ${contest.bouts.length} of ${totalOf(contest)}.`, {
      id: 'arena.played',
      desc: 'After a contest; a game is one bot’s round, or one match',
    });
    const { bots } = model.botList;
    const { entrants } = contest;
    if (bots.length === entrants.length && entrants.every((one) => bots.some((bot) => isSameBot(bot, one))))
      return played;
    const changed = t.msg('The bots have changed since this contest began.', {
      id: 'arena.bots-changed',
      desc: 'Follows arena.played',
    });
    return `${played} ${changed}`;
  }

  private start(): void {
    const { model } = this;
    const start = (): void => void model.startContest();
    const last = model.contests.of(model.form.discipline);
    if (last && last.bouts.length > SHORT_CONTEST)
      askFirst(this.dialogs, (answer) => replaceQuestion(this.t, [last], answer), start);
    else start();
  }
}

function totalOf({ settings, entrants }: StoredContest): number {
  return scheduleLength(settings, entrants.length);
}

function progressBar(contest: StoredContest): TemplateResult {
  const { length } = contest.bouts;
  return html`<progress aria-labelledby="status" max=${totalOf(contest)} value=${length}></progress>`;
}

define('tetris-studio-contest', ContestSection);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-contest': ContestSection;
  }
}
