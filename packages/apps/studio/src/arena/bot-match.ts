import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import '@tetris-elements/app';
import { startOnDemand } from '@tetris-elements/arena';
import type { Bot } from '@tetris-elements/bots';
import { str } from '@tetris-elements/i18n';
import { failureText } from '@tetris-elements/tetris-ui/bot-failures';
import { define, whileConnected } from '@tetris-elements/ui/page';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { choiceField } from '../fields.js';
import { fieldStyles } from '../fields.styles.js';
import { StudioElement } from '../studio-element.js';
import { typedVariantOf } from '../variant-fields.js';
import type { ArenaModel } from './arena-model.js';
import type { ListedBot } from './bot-list.js';
import { LEVELS } from './bot-list-view.js';
import { matchStyles } from './bot-match.styles.js';
import { BotRunner } from './bot-runner.js';
import { nameOf } from './records.js';
import { statusLine } from './status-line.js';

/**
 * A person's matches against one of the arena's bots. It fires `leave`.
 *
 * @internal
 */
export class BotMatch extends StudioElement {
  static override styles = [fieldStyles, matchStyles];

  @property({ attribute: false }) model!: ArenaModel;
  @property({ attribute: false }) bot!: ListedBot;

  /** The bot moves as fast as the built-in bot of this level. */
  @state() private speed = 5;
  /** Why the bot has lost the last match, if it has failed. */
  @state() private failure = '';
  @state() private hasCrashed = false;

  /** Another tab may change the model's settings during the match. */
  private settings!: ArenaModel['settings'];
  private runner!: BotRunner;
  private opponentBot: Bot | null = null;

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const { bot, model } = this;
      this.settings = model.settings;
      this.runner = new BotRunner(bot.id, signal);
      if (!bot.level)
        this.opponentBot = startOnDemand(this.runner.participant(bot, 0), this.settings, signal);
    });
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')!.focus();
  }

  protected override render(): TemplateResult {
    const { t, bot } = this;
    const { msg } = t;
    const { bag, linePoints, fallTimes } = typedVariantOf(this.settings);
    const speedField = choiceField(
      msg('Its speed', { id: 'arena.speed', desc: 'Of the bot that one plays against, 1 to 10' }),
      LEVELS.map((level) => [String(level), t.number(level)] as const),
      String(this.speed),
      (level) => (this.speed = +level),
    );
    const heading = msg(str`You against ${nameOf(this.bot)}`, {
      id: 'arena.you-against',
      desc: 'Heading; a bot’s name follows',
    });
    const failure = this.failure && this.hasCrashed ? failureText({ kind: 'crashed-tab' }, t) : this.failure;
    return html`<div class="bar">
        <button class="leave-match" @click=${() => this.emit('leave')}>
          ${icon(ICONS.back)} ${msg('Back to the arena', { id: 'arena.back', desc: 'Button' })}
        </button>
        <h2>${heading}</h2>
        ${bot.level ? nothing : speedField}
      </div>
      ${statusLine('match-failure', 'problem', failure)}
      <tetris-app
        mode="versus"
        rules=${this.settings.rules}
        bag=${bag || nothing}
        line-points=${linePoints || nothing}
        fall-times=${fallTimes || nothing}
        opponent=${bot.level ?? this.speed}
        lang=${t.locale}
        theme=${this.context.theme}
        .opponentBot=${this.opponentBot}
        @tetris-error=${this.handleError}
        @tetris-state=${this.handleState}
      ></tetris-app>`;
  }

  private async handleError({ detail }: HTMLElementEventMap['tetris-error']): Promise<void> {
    if (detail.code !== 'bot-failed') return;
    this.failure = detail.message;
    this.hasCrashed = false;
    this.hasCrashed = Boolean(await this.runner.endRound());
  }

  private handleState({ detail }: HTMLElementEventMap['tetris-state']): void {
    if (detail.status === 'playing') this.failure = '';
  }
}

define('tetris-studio-bot-match', BotMatch);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-studio-bot-match': BotMatch;
  }
}
