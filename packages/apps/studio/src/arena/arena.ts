import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { Source } from '@tetris-elements/store/class-files';
import { DialogController } from '@tetris-elements/ui/dialogs';
import { define, whileConnected } from '@tetris-elements/ui/page';
import { fieldStyles } from '../fields.styles.js';
import { onFileDrop } from '../file-drop.js';
import { ModelController } from '../observable.js';
import { StudioElement } from '../studio-element.js';
import { ArenaModel } from './arena-model.js';
import { arenaStyles } from './arena.styles.js';
import type { ClassBots, ListedBot } from './bot-list.js';
import { botListView, leftOutView } from './bot-list-view.js';
import './bot-match.js';
import { downloadBot, hasDefaultName } from './bot-names.js';
import { botView, emptyState } from './bot-view.js';
import './contest-section.js';
import { crashView } from './crash-view.js';
import './data-section.js';
import type { DataSection } from './data-section.js';
import { askFirst, nameDialog, removeQuestion } from './dialogs.js';
import './replay-viewer.js';
import type { BotRounds } from './replay-viewer.js';

/**
 * The studio's tab in which bots are written and play. It fires `show-contest` with the id of a contest for the projector.
 *
 * @internal
 */
export class StudioArena extends StudioElement {
  static override styles = [fieldStyles, arenaStyles];

  /** The rounds whose replays are shown. */
  @state() private watched?: BotRounds | undefined;
  /** The bot that a person plays against. */
  @state() private opponent?: ListedBot | undefined;

  @query('tetris-studio-arena-data') private dataSection!: DataSection;

  readonly model = new ArenaModel();
  private readonly dialogs = new DialogController(this);

  constructor() {
    super();
    new ModelController(this, () => [this.model]);
    onFileDrop(this, (_, sources) => this.addFiles(sources));
    whileConnected(this, (signal) => {
      this.model.connect(signal);
      signal.addEventListener('abort', () => (this.opponent = undefined));
    });
  }

  /** Resolves when all changes so far are stored. Before any change, that is when the stored bots are shown. */
  get settled(): Promise<unknown> {
    return this.model.settled;
  }

  async addClassBots(bots: ClassBots): Promise<void> {
    // The stored bots must be known, or they would not be replaced.
    await this.settled;
    this.opponent = undefined;
    this.model.botList.addClassBots(bots);
    await this.focusOn('.bot-list h2');
  }

  protected override firstUpdated(): void {
    void this.model.checkForCrash();
  }

  protected override render(): TemplateResult {
    const { context, t, model, dialogs, opponent } = this;
    const { botList } = model;
    const focusList = (): void => void this.focusOn('.bot-list h2');
    const dialog = dialogs.content;
    return html`<div class="arena" ?hidden=${Boolean(opponent)}>
        ${crashView(t, model, () => void this.focusOn('tetris-studio-contest'))}
        ${botListView(t, model, (files) => this.addFiles(files))}
        ${botList.selected ? this.renderBot(botList.selected) : emptyState(t)}
        ${leftOutView(t, botList, focusList)}
        <tetris-studio-contest
          .context=${context}
          .model=${model}
          .dialogs=${dialogs}
          @watch=${({ detail }: CustomEvent<BotRounds>) => (this.watched = detail)}
          @show-contest=${({ detail }: CustomEvent<string>) => this.emit('show-contest', detail)}
        ></tetris-studio-contest>
        <tetris-studio-arena-data
          .context=${context}
          .model=${model}
          .dialogs=${dialogs}
          @clear=${focusList}
        ></tetris-studio-arena-data>
      </div>
      ${opponent ? this.renderMatch(opponent) : nothing} ${dialog === nothing ? this.renderReplays() : dialog}`;
  }

  private renderBot(bot: ListedBot): TemplateResult {
    return botView(this.context, this.model, bot, {
      test: () => void this.testBot(bot),
      playAgainst: () => {
        this.model.stop();
        this.opponent = bot;
      },
      download: () => this.download(bot),
      remove: () => this.removeBot(bot),
    });
  }

  private renderMatch(bot: ListedBot): TemplateResult {
    const leave = (): void => {
      this.opponent = undefined;
      void this.focusOn('[aria-current=true]');
    };
    return html`<tetris-studio-bot-match
      .context=${this.context}
      .model=${this.model}
      .bot=${bot}
      @leave=${leave}
    ></tetris-studio-bot-match>`;
  }

  private renderReplays(): unknown {
    if (!this.watched) return nothing;
    return html`<tetris-studio-bot-replays
      .context=${this.context}
      .rounds=${this.watched}
      @close=${() => (this.watched = undefined)}
    ></tetris-studio-bot-replays>`;
  }

  private addFiles(sources: Source[]): void {
    const [first] = sources;
    const isSavedArena = sources.length === 1 && first instanceof File && /\.json$/i.test(first.name);
    void (isSavedArena ? this.dataSection.open(first) : this.model.botList.addFiles(sources));
  }

  private async testBot(bot: ListedBot): Promise<void> {
    const results = await this.model.testBot(bot, this.t);
    // A modal dialog in a hidden tab would be in the way.
    if (results && this.getClientRects().length) this.watched = { results, botIndex: 0 };
  }

  private download(bot: ListedBot): void {
    if (!hasDefaultName(bot, this.t)) return downloadBot(bot);
    const answer = (name?: string): void => {
      this.dialogs.close();
      if (!name) return;
      this.model.botList.change(bot, { name });
      downloadBot({ ...bot, name });
    };
    this.dialogs.open(() => nameDialog(this.t, answer));
  }

  private removeBot(bot: ListedBot): void {
    const remove = (): void => {
      this.model.botList.remove(bot);
      void this.focusOn('.bot-list h2');
    };
    const wouldLoseCode = bot.origin === 'written' || bot.origin === 'changed';
    if (wouldLoseCode) askFirst(this.dialogs, (answer) => removeQuestion(this.t, bot, answer), remove);
    else remove();
  }

  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}

define('tetris-studio-arena', StudioArena);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-arena': StudioArena;
  }
}
