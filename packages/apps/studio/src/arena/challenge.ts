import { html, type TemplateResult } from 'lit';
import { TetrisApp } from '@tetris-elements/app';
import { onCall, type Contest } from '@tetris-elements/arena';
import { failureWords } from '@tetris-elements/bots/hosting';
import { str } from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/ui/page';
import { icon, ICONS } from '@tetris-elements/ui/widgets';
import { choiceField } from '../fields.js';
import type { BotKit } from '../library.js';
import { BotRunner } from './bot-runner.js';
import { nameOf, type RosterBot } from './roster.js';
import { LEVELS } from './roster-view.js';
import { statusLine } from './status-line.js';

const USUAL_SPEED = 5;

/** A person's matches against one of the arena's bots. */
export class Challenge {
  readonly game = new TetrisApp();
  /** Why the bot has lost the last match, if it has failed. */
  private failure = '';
  private hasCrashed = false;

  private readonly wanted = new AbortController();

  constructor(
    private readonly bot: RosterBot,
    contest: Contest,
    kit: BotKit,
    changed: () => void,
  ) {
    const { game } = this;
    const { signal } = this.wanted;
    // The level of the built-in bot says how fast it is.
    const { level } = bot;
    const runner = new BotRunner(kit, bot.id, signal);
    Object.assign(game, { rules: contest.rules, mode: 'versus', opponent: level ?? USUAL_SPEED });
    if (!level) game.opponentBot = onCall(runner.entrant(bot, 0), contest, signal);
    const tell = (failure: string): void => {
      if (failure !== this.failure) changed();
      this.failure = failure;
      this.hasCrashed = false;
    };
    const lookForCrash = async (): Promise<void> => {
      this.hasCrashed = (await runner.endRound()) !== undefined;
      changed();
    };
    game.addEventListener('tetris-error', ({ detail }) => {
      if (detail.code !== 'bot-failed') return;
      tell(detail.message);
      void lookForCrash();
    });
    game.addEventListener('tetris-state', ({ detail }) => {
      if (detail.status === 'playing') tell('');
    });
  }

  end(): void {
    this.wanted.abort();
  }

  render({ t, theme }: Presentation, leave: () => void): TemplateResult {
    const { msg } = t;
    const { game } = this;
    const speeds = LEVELS.map((level) => [String(level), t.number(level)] as const);
    const speed = choiceField(
      msg('Its speed', { id: 'arena.speed', desc: 'Of the bot that one plays against, 1 to 10' }),
      speeds,
      String(game.opponent),
      (level) => (game.opponent = +level),
    );
    Object.assign(game, { lang: t.locale, theme });
    const heading = msg(str`You against ${nameOf(this.bot)}`, {
      id: 'arena.you-against',
      desc: 'Heading; a bot’s name follows',
    });
    const failure = this.failure && this.hasCrashed ? failureWords({ kind: 'crashed-tab' }, t) : this.failure;
    return html`<div class="challenge">
      <div class="bar">
        <button class="back" @click=${leave}>
          ${icon(ICONS.back)} ${msg('Back to the arena', { id: 'arena.back', desc: 'Button' })}
        </button>
        <h2>${heading}</h2>
        ${this.bot.level ? '' : speed}
      </div>
      ${statusLine('failure', 'problem', failure)} ${game}
    </div>`;
  }
}
