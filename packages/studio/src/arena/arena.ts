import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { builtInEntrant } from '@tetris-elements/arena';
import { str } from '@tetris-elements/i18n';
import { whileConnected, type Presentation } from '@tetris-elements/page';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import { question } from '@tetris-elements/ui/dialogs';
import { guestRoot } from '@tetris-elements/ui/guest';
import { skinStyles } from '@tetris-elements/ui/theme';
import { fieldStyles } from '../fields.styles.js';
import { FileDrop } from '../file-drop.js';
import { libraryIn, type BotKit } from '../library.js';
import { panelStyles } from '../panel.styles.js';
import { replayDialogStyles } from '../replay-dialog.styles.js';
import { arenaStyles } from './arena.styles.js';
import { botView, invitation } from './bot-view.js';
import { Challenge } from './challenge.js';
import { ContestRun } from './contest-run.js';
import { ContestSection } from './contest-section.js';
import { entrantOf, nameOf, Roster, type RosterBot } from './roster.js';
import { rosterView } from './roster-view.js';
import { standingsStyles } from './standings.styles.js';
import { watchDialog, type Watching } from './watching.js';

/** Whom a bot meets when it is tried alone in `versus`. */
const SPARRING_LEVEL = 4;

/**
 * The studio's tab in which bots are written and play.
 *
 * @internal
 */
export class StudioArena extends LitElement {
  static override styles = [
    skinStyles,
    panelStyles,
    fieldStyles,
    replayDialogStyles,
    arenaStyles,
    standingsStyles,
  ];

  @property({ attribute: false }) context!: Presentation;

  /** One bot's single round, which is shown as soon as it has been played. */
  @state() private trial?: ContestRun;
  @state() private watching?: Watching | undefined;
  @state() private challenge?: Challenge | undefined;
  @state() private doomed?: RosterBot | undefined;

  @query('input[type=file]') private readonly picker!: HTMLInputElement;

  private readonly roster = new Roster(this);
  private readonly contestSection = new ContestSection(this, this.roster, (results, entrant) => {
    this.watching = { results, entrant, index: 0 };
  });
  private readonly drop = new FileDrop(this, (files) => void this.roster.addFiles(files));
  private loadedKit?: BotKit | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) =>
      signal.addEventListener('abort', () => {
        this.contestSection.stop();
        this.trial?.stop();
        this.endChallenge();
      }),
    );
  }

  private get kit(): BotKit {
    return (this.loadedKit ??= libraryIn(this.ownerDocument)?.bots ?? { worker: '', examples: {} });
  }

  protected override createRenderRoot(): ShadowRoot {
    return guestRoot(this);
  }

  protected override render(): TemplateResult {
    const { context, roster, challenge } = this;
    const { t } = context;
    return html`<div class="arena ${this.drop.isHovering ? 'hovering' : ''}" ?hidden=${Boolean(challenge)}>
        ${rosterView(t, roster, this.kit, () => this.picker.click())}
        ${roster.selected ? this.botSection(roster.selected) : invitation(t)}
        ${this.contestSection.render(t, this.kit)}
      </div>
      ${challenge?.render(context, () => this.leaveChallenge()) ?? nothing}
      <input type="file" multiple hidden accept=".js,.mjs,.txt" @change=${this.takePicked} />
      ${this.openDialog()}`;
  }

  private botSection(bot: RosterBot): TemplateResult {
    return botView(this.context.t, this.roster, bot, {
      isTrying: Boolean(this.trial?.isRunning),
      tryOut: () => this.tryOut(bot),
      challenge: () => void this.beginChallenge(bot),
      // Only what was written here would be lost.
      remove: () => (bot.origin === 'written' ? (this.doomed = bot) : this.removeBot(bot)),
    });
  }

  private openDialog(): unknown {
    const { context, watching, doomed } = this;
    const { msg } = context.t;
    if (watching)
      return watchDialog(
        watching,
        context,
        (index) => (this.watching = { ...watching, index }),
        () => (this.watching = undefined),
      );
    if (!doomed) return nothing;
    return question(context.t, {
      heading: msg(str`Remove ${nameOf(doomed)}?`, {
        id: 'arena.remove.heading',
        desc: 'Question; a bot’s name',
      }),
      text: msg('Its code is lost unless you have downloaded it.', {
        id: 'arena.remove.text',
        desc: 'What removing a bot costs',
      }),
      answer: (yes) => {
        this.doomed = undefined;
        if (yes) this.removeBot(doomed);
      },
    });
  }

  private tryOut(bot: RosterBot): void {
    const contest = { ...this.contestSection.contest, rounds: 1 };
    const partner = builtInEntrant(opponentName(SPARRING_LEVEL, this.context.t), SPARRING_LEVEL);
    const entrants = [entrantOf(bot, this.kit), ...(contest.discipline === 'versus' ? [partner] : [])];
    this.trial?.stop();
    const trial = new ContestRun(contest, entrants, () => {
      this.requestUpdate();
      // A modal dialog in a hidden tab, or over a match, would be in the way.
      const isWanted = trial === this.trial && !this.challenge && this.getClientRects().length > 0;
      if (!trial.isRunning && trial.results.bouts.length && isWanted)
        this.watching = { results: trial.results, entrant: 0, index: 0 };
    });
    this.trial = trial;
  }

  private async beginChallenge(bot: RosterBot): Promise<void> {
    const { contest } = this.contestSection;
    this.challenge = new Challenge(entrantOf(bot, this.kit), bot.level, contest, () => this.requestUpdate());
    await this.focusOn('.back');
  }

  private endChallenge(): void {
    this.challenge?.end();
    this.challenge = undefined;
  }

  private leaveChallenge(): void {
    this.endChallenge();
    void this.focusOn('[aria-current=true]');
  }

  private removeBot(bot: RosterBot): void {
    this.roster.remove(bot);
    void this.focusOn('.roster h2');
  }

  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  private takePicked(): void {
    void this.roster.addFiles([...this.picker.files!]);
    // Emptied, or picking the same files again would be no change.
    this.picker.value = '';
  }
}
