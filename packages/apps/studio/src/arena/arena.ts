import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Source } from '@tetris-elements/store/class-files';
import type { Translator } from '@tetris-elements/i18n';
import { whileConnected, type Presentation } from '@tetris-elements/ui/page';
import { guestRoot } from '@tetris-elements/ui/guest';
import { skinStyles } from '@tetris-elements/ui/theme';
import { fieldStyles } from '../fields.styles.js';
import { FileDrop } from '../file-drop.js';
import { libraryIn, type BotKit } from '../library.js';
import { panelStyles } from '../panel.styles.js';
import { replayDialogStyles } from '../replay-dialog.styles.js';
import { ClassData, keepSwitchStyles } from '../storage/index.js';
import { arenaStyles } from './arena.styles.js';
import { downloadBot, hasDefaultName } from './bot-names.js';
import { botView, invitation } from './bot-view.js';
import { Challenge } from './challenge.js';
import { resultsOf } from './contest-run.js';
import { ContestSection } from './contest-section.js';
import { Contests } from './contests.js';
import { takeCrashNote } from './crash-note.js';
import { crashView, matchCrashView } from './crash-view.js';
import { DataSection } from './data-section.js';
import { nameDialog, removeQuestion, type Ask } from './dialogs.js';
import { nameOf, Roster, type RosterBot } from './roster.js';
import { leftOutView, rosterView } from './roster-view.js';
import { standingsStyles } from './standings.styles.js';
import { playTrial } from './trial.js';
import { firstToWatch, watchDialog, type Watching } from './watching.js';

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
    keepSwitchStyles,
    arenaStyles,
    standingsStyles,
  ];

  @property({ attribute: false }) context!: Presentation;

  /** Ends one bot's single round, which is shown as soon as it has been played. */
  @state() private trial?: AbortController | undefined;
  @state() private watching?: Watching | undefined;
  @state() private challenge?: Challenge | undefined;
  @state() private question?: ((t: Translator) => TemplateResult) | undefined;
  /** The id of the bot that has crashed the tab outside a contest. */
  @state() private crashedBot?: string | undefined;

  private readonly data: ClassData = new ClassData(this, 'arena', (changes) => {
    for (const part of [this.roster, this.contests, this.contestSection]) part.receive(changes);
  });
  private readonly roster = new Roster(this, this.data);
  private readonly contests = new Contests(this.data);
  private readonly contestSection = new ContestSection(this, {
    data: this.data,
    roster: this.roster,
    contests: this.contests,
    kit: () => this.kit,
    watch: (results, entrant) => (this.watching = firstToWatch(results, entrant)),
    ask: (question, act) => this.ask(question, act),
    endOtherBots: () => this.endOtherBots(),
  });
  private readonly dataSection = new DataSection(this, {
    data: this.data,
    roster: this.roster,
    contests: this.contests,
    contestSection: this.contestSection,
    ask: (question, act) => this.ask(question, act),
    focusOn: (selector) => this.focusOn(selector),
  });
  private readonly drop = new FileDrop(this, (_, sources) => this.take(sources));
  private loadedKit?: BotKit | undefined;

  constructor() {
    super();
    whileConnected(this, (signal) =>
      signal.addEventListener('abort', () => {
        this.contestSection.stop();
        this.endOtherBots();
      }),
    );
  }

  /** Resolves when all changes so far are stored. Before any change, that is when the stored bots are shown. */
  get settled(): Promise<unknown> {
    return Promise.all([this.data.settled, this.roster.written.settled]);
  }

  private get kit(): BotKit {
    return (this.loadedKit ??= libraryIn(this.ownerDocument)?.bots ?? { worker: '', examples: {} });
  }

  protected override createRenderRoot(): ShadowRoot {
    return guestRoot(this);
  }

  protected override firstUpdated(): void {
    void this.lookForCrash();
  }

  protected override render(): TemplateResult {
    const { context, roster, challenge, watching } = this;
    const { t } = context;
    const choose = (index: number): unknown => (this.watching = { ...watching!, index });
    return html`<div class="arena ${this.drop.isHovering ? 'hovering' : ''}" ?hidden=${Boolean(challenge)}>
        ${this.crashSection(t)} ${rosterView(t, roster, this.kit, (files) => this.take(files))}
        ${roster.selected ? this.botSection(roster.selected) : invitation(t)}
        ${leftOutView(t, roster, () => void this.focusOn('.roster h2'))} ${this.contestSection.render(t)}
        ${this.dataSection.render(t)}
      </div>
      ${challenge?.render(context, () => this.leaveChallenge()) ?? nothing}
      ${this.question?.(t) ?? (watching && watchDialog(watching, context, choose, () => (this.watching = undefined)))}`;
  }

  private botSection(bot: RosterBot): TemplateResult {
    const remove = (): void => {
      this.roster.remove(bot);
      void this.focusOn('.roster h2');
    };
    const wouldBeLost = bot.origin === 'written' || bot.origin === 'changed';
    return botView(this.context.t, this.roster, bot, {
      isTrying: Boolean(this.trial),
      canPlay: !this.contestSection.isRunning,
      tryOut: () => void this.tryOut(bot),
      challenge: () => void this.beginChallenge(bot),
      download: () => this.download(bot),
      remove: () =>
        wouldBeLost ? this.ask((t, answer) => removeQuestion(t, bot, answer), remove) : remove(),
    });
  }

  private crashSection(t: Translator): unknown {
    const { contests, contestSection } = this;
    if (contestSection.isRunning) return nothing;
    const bot = this.roster.bots.find(({ id }) => id === this.crashedBot);
    if (bot) return crashView(t, nameOf(bot));
    const { crashedMatch } = contestSection;
    const stopped = crashedMatch?.match && contests.get(crashedMatch.subject);
    if (stopped) {
      const { names } = resultsOf(stopped);
      return matchCrashView(t, names[crashedMatch.entrant]!, names[crashedMatch.match!.opponent]!, () => {
        void contestSection.play(stopped.id);
        void this.focusOn('.run');
      });
    }
    const contest = contests.all.find(({ crash, bouts }) => crash && crash.bout >= bouts.length);
    const name = contest && resultsOf(contest).names[contest.crash!.entrant];
    if (!contest || name === undefined) return nothing;
    return crashView(t, name, (isRepeated) => {
      if (isRepeated) contests.setCrash(contest.id, undefined);
      void contestSection.play(contest.id);
      void this.focusOn('.run');
    });
  }

  private ask(...[question, act]: Parameters<Ask>): void {
    this.question = (t) =>
      question(t, (yes) => {
        this.question = undefined;
        if (yes) act();
      });
  }

  private async lookForCrash(): Promise<void> {
    const [note] = await Promise.all([takeCrashNote(), this.settled]);
    if (!note) return;
    const { subject, bout, entrant } = note;
    if (note.match) this.contestSection.crashedMatch = note;
    else this.contests.setCrash(subject, { bout, entrant });
    this.crashedBot = subject;
    this.roster.select({ id: subject });
  }

  private take(sources: Source[]): void {
    const [first] = sources;
    const isSavedArena = sources.length === 1 && first instanceof File && /\.json$/i.test(first.name);
    void (isSavedArena ? this.dataSection.open(first) : this.roster.addFiles(sources));
  }

  private download(bot: RosterBot): void {
    if (!hasDefaultName(bot, this.context.t)) return downloadBot(bot);
    this.question = (t) =>
      nameDialog(t, (name) => {
        this.question = undefined;
        if (!name) return;
        this.roster.change(bot, { name });
        downloadBot({ ...bot, name });
      });
  }

  private async tryOut(bot: RosterBot): Promise<void> {
    this.endOtherBots();
    const trial = (this.trial = new AbortController());
    // The bot may crash the tab.
    await this.settled;
    const results = await playTrial(
      bot,
      this.contestSection.settings,
      this.kit,
      this.context.t,
      trial.signal,
    );
    if (trial !== this.trial) return;
    this.trial = undefined;
    // A modal dialog in a hidden tab would be in the way.
    if (results.bouts.length && this.getClientRects().length) this.watching = firstToWatch(results, 0);
  }

  private async beginChallenge(bot: RosterBot): Promise<void> {
    this.endOtherBots();
    this.challenge = new Challenge(bot, this.contestSection.settings, this.kit, () => this.requestUpdate());
    await this.focusOn('.back');
  }

  private endOtherBots(): void {
    this.trial?.abort();
    this.challenge?.end();
    this.trial = this.challenge = this.crashedBot = undefined;
  }

  private leaveChallenge(): void {
    this.endOtherBots();
    void this.focusOn('[aria-current=true]');
  }

  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
