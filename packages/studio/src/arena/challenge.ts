import { html, type TemplateResult } from 'lit';
import { TetrisApp } from '@tetris-elements/app';
import { onCall, type Contest, type Entrant } from '@tetris-elements/arena';
import { str } from '@tetris-elements/i18n';
import type { Presentation } from '@tetris-elements/page';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import { choiceField } from '../fields.js';
import { LEVELS } from './roster-view.js';

const USUAL_SPEED = 5;

/** A person's matches against one of the arena's bots. */
export class Challenge {
  readonly game = new TetrisApp();
  /** Why the bot has lost the last match, if it has failed. */
  private failure = '';

  private readonly wanted = new AbortController();

  /** @param level Set for the built-in bot, whose level says how fast it is. */
  constructor(
    private readonly entrant: Entrant,
    private readonly level: number | undefined,
    contest: Contest,
    changed: () => void,
  ) {
    const { game } = this;
    Object.assign(game, { rules: contest.rules, mode: 'versus', opponent: level ?? USUAL_SPEED });
    if (!level) game.opponentBot = onCall(entrant, contest, this.wanted.signal);
    const tell = (failure: string): void => {
      if (failure !== this.failure) changed();
      this.failure = failure;
    };
    game.addEventListener('tetris-error', ({ detail }) => {
      if (detail.code === 'bot-failed') tell(detail.message);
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
    const heading = msg(str`You against ${this.entrant.name}`, {
      id: 'arena.you-against',
      desc: 'Heading; a bot’s name follows',
    });
    return html`<div class="challenge">
      <div class="bar">
        <button class="back" @click=${leave}>
          ${icon(ICONS.back)} ${msg('Back to the arena', { id: 'arena.back', desc: 'Button' })}
        </button>
        <h2>${heading}</h2>
        ${this.level ? '' : speed}
      </div>
      <p class="problem" role="status">${changing(this.failure)}</p>
      ${game}
    </div>`;
  }
}
