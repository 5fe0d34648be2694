import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Contest, Results } from '@tetris-elements/arena';
import { str, type Translator } from '@tetris-elements/i18n';
import { changing } from '@tetris-elements/ui/widgets';
import type { BotKit } from '../library.js';
import { contestForm, contestOf, draftProblem, FIRST_DRAFT, type ContestDraft } from './contest-form.js';
import { ContestRun } from './contest-run.js';
import { entrantOf, type Roster } from './roster.js';
import { sheetButtons, standingsView } from './standings-view.js';

/** The contest among all bots of the roster: its form, its run and its table. */
export class ContestSection {
  private draft = FIRST_DRAFT;
  private run?: ContestRun;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly roster: Roster,
    private readonly watch: (results: Results, entrant: number) => void,
  ) {}

  /** As the form stands. */
  get contest(): Contest {
    return contestOf(this.draft);
  }

  stop(): void {
    this.run?.stop();
  }

  render(t: Translator, kit: BotKit): TemplateResult {
    const { draft, run } = this;
    const results = run?.results.bouts.length ? run.results : undefined;
    const table = (): unknown =>
      results ? standingsView(t, results, (entrant) => this.watch(results, entrant)) : nothing;
    return html`<section class="box contest">
      <h2>${t.msg('Contest', { id: 'arena.contest', desc: 'Heading' })}</h2>
      ${contestForm(t, draft, (changes) => this.change(changes), this.runButton(t, kit))}
      <div class="bar">
        <div class="actions">
          <p id="status" role="status" class=${draftProblem(draft, t) ? 'problem' : 'muted'}>
            ${changing(this.statusWords(t))}
          </p>
          ${run?.isRunning ? progressBar(run) : nothing}
        </div>
        ${results && !run!.isRunning ? sheetButtons(t, results) : nothing}
      </div>
      ${guard([results, t], table)}
    </section>`;
  }

  private runButton(t: Translator, kit: BotKit): TemplateResult {
    const isRunning = Boolean(this.run?.isRunning);
    const isBlocked = !isRunning && Boolean(this.obstacle(t));
    const label = isRunning
      ? t.msg('Stop', { id: 'arena.stop', desc: 'Button' })
      : t.msg('Start the contest', { id: 'arena.run', desc: 'Button' });
    const press = (): void => {
      if (this.run?.isRunning) this.stop();
      else if (!isBlocked) this.start(kit);
    };
    return html`<button class="primary run" aria-disabled=${isBlocked} @click=${press}>
      ${changing(label)}
    </button>`;
  }

  /** Why no contest can start. */
  private obstacle(t: Translator): string | undefined {
    const problem = draftProblem(this.draft, t);
    if (problem) return problem;
    const { length } = this.roster.bots;
    if (!length) return t.msg('Add a bot first.', { id: 'arena.no-bots', desc: 'Why no contest can start' });
    return length < 2 && this.draft.discipline === 'versus'
      ? t.msg('A match needs two bots.', { id: 'arena.one-bot', desc: 'Why no contest can start' })
      : undefined;
  }

  /** It stays the same while a contest runs, so a screen reader says it once. */
  private statusWords(t: Translator): string {
    const { run } = this;
    if (run?.isRunning)
      return t.msg('The bots are playing …', { id: 'arena.running', desc: 'Beside a progress bar' });
    const obstacle = this.obstacle(t);
    if (obstacle || !run) return obstacle ?? '';
    return t.msg(str`Rounds played: ${run.results.bouts.length} of ${run.total}.`, {
      id: 'arena.played',
      desc: 'After a contest',
    });
  }

  private change(changes: Partial<ContestDraft>): void {
    this.draft = { ...this.draft, ...changes };
    this.host.requestUpdate();
  }

  private start(kit: BotKit): void {
    const entrants = this.roster.bots.map((bot) => entrantOf(bot, kit));
    this.run = new ContestRun(this.contest, entrants, () => this.host.requestUpdate());
    this.host.requestUpdate();
  }
}

function progressBar({ total, results }: ContestRun): TemplateResult {
  return html`<progress aria-labelledby="status" max=${total} value=${results.bouts.length}></progress>`;
}
