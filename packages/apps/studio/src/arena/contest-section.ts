import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { MAX_BOTS, progressText, roundsSheet, standingsSheet, tooManyBotsText } from '@tetris-elements/arena';
import { str } from '@tetris-elements/i18n';
import { download } from '@tetris-elements/store/files';
import type { DialogController } from '@tetris-elements/ui/dialogs';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { checkBoxStyles } from '../check-box.styles.js';
import { fieldStyles } from '../fields.styles.js';
import { openProjectorText } from '../messages.js';
import { ModelController } from '../observable.js';
import { StudioElement } from '../studio-element.js';
import type { ArenaModel } from './arena-model.js';
import { contestForm, formProblem } from './contest-form.js';
import { isComplete, resultsOf, totalOf } from './contest-run.js';
import { contestStyles } from './contest-section.styles.js';
import type { StoredContest } from './contest-store.js';
import { continueText } from './crash-view.js';
import { askFirst, replaceQuestion } from './dialogs.js';
import { duelsStyles } from './duels-view.styles.js';
import { duelsView } from './duels-view.js';
import { isSameBot } from './records.js';
import type { BotRounds } from './replay-viewer.js';
import { standingsView } from './standings-view.js';

/** A contest of more rounds is replaced only after a question. A shorter one is soon played again. */
const SHORT_CONTEST = 50;

/**
 * The contest's form, its progress, and the table of the chosen discipline. It fires `watch` with the rounds to
 * show, and `show-contest` with the id of the contest for the projector.
 *
 * @internal
 */
export class ContestSection extends StudioElement {
  static override styles = [fieldStyles, checkBoxStyles, contestStyles, duelsStyles];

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
    const watch = (rounds: BotRounds): void => this.emit('watch', rounds);
    const table = (): unknown =>
      hasRounds && !contest.isHidden
        ? html`${duelsView(t, resultsOf(contest), watch)} ${standingsView(t, contest, watch)}`
        : nothing;
    return html`<section class="box contest">
      <h2>${t.msg('Contest', { id: 'arena.contest', desc: 'Heading' })}</h2>
      ${contestForm(t, form, (running?.entrants ?? model.botList.bots).length, (changes) => model.changeForm(changes), this.renderRunButton(), Boolean(running))}
      <div class="bar">
        <div class="actions">
          <p id="status" role="status" class=${formProblem(form, t) ? 'problem' : 'muted'}>
            ${dynamicText(this.statusText(contest))}
          </p>
          ${running ? this.renderProgress(running) : this.renderContinueButton(contest)}
        </div>
      </div>
      <div class="bar" ?hidden=${!contest}>
        ${contest ? this.renderShowButtons(contest) : nothing}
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
    if (!contest || isComplete(contest)) return nothing;
    const press = (): void => {
      // This button is about to be removed.
      this.focus();
      void this.model.continueContest(contest);
    };
    return html`<button @click=${press}>${continueText(this.t)}</button>`;
  }

  private renderProgress(contest: StoredContest): TemplateResult {
    const results = resultsOf(contest);
    const text = progressText(results, this.model.timeEstimate?.millisecondsLeft(results), this.t);
    return html`<progress
        aria-labelledby="status"
        max=${totalOf(contest)}
        value=${contest.bouts.length}
      ></progress>
      <p id="progress" class="muted">${dynamicText(text)}</p>`;
  }

  private renderShowButtons({ id, isHidden }: StoredContest): TemplateResult {
    const { t, model } = this;
    const label = isHidden
      ? t.msg('Reveal the result', { id: 'arena.reveal', desc: 'Button that shows a contest’s table' })
      : t.msg('Hide the result', { id: 'arena.hide', desc: 'Button that hides a contest’s table' });
    return html`<div class="actions">
      <button @click=${() => this.emit('show-contest', id)}>
        ${icon(ICONS.play)} ${openProjectorText(t)}
      </button>
      <button @click=${() => model.setHidden(id, !isHidden)}>${dynamicText(label)}</button>
    </div>`;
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

define('tetris-studio-contest', ContestSection);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-contest': ContestSection;
  }
}
