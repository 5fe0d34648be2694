import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { ROUND_DEFAULTS, RULE_SETS } from '@tetris-elements/engine';
import { GameLink, playerRestart, playerStart, type GameState } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { actionNames, KeyLabels, pausedText, restartWarningText } from '@tetris-elements/tetris-ui/names';
import { baseBox } from '@tetris-elements/ui/theme';
import { menu, type MenuItem } from '@tetris-elements/ui/widgets';
import { layoutStyles } from './layout.styles.js';
import { outcomeNote, playButton } from './overlays.js';
import { childrenBySlot, OBSERVED_ATTRIBUTES } from './slots.js';

/**
 * The layout arranges a game's parts on a card that fits its width and the height of the window. The page needs no
 * CSS for that, and our parts need no `slot` attribute. Before a round it shows a play button on the field, if its
 * controls have a Start button. In a pause it shows Resume and Restart. After a round it says how that has ended,
 * unless it holds a `<tetris-result>`.
 *
 * @tag tetris-layout
 * @slot - Any other content. It stands on a panel under the game.
 * @slot header - A row above the game, as high as a button.
 * @slot board - The field. `<tetris-board>` goes here by itself.
 * @slot next - The next pieces. `<tetris-preview>` goes here by itself.
 * @slot hold - The held piece, under rules that have hold. `<tetris-preview view="hold">` goes here by itself.
 * @slot opponent - The opponent's field, in a match. `<tetris-opponent>` goes here by itself.
 * @slot score - The round's figures. `<tetris-score>` goes here by itself. In a match it gives way to the opponent where room is short.
 * @slot stats - Further figures, shown only where there is room. `<tetris-stats>` goes here by itself.
 * @slot controls - The buttons. `<tetris-controls>` goes here by itself.
 * @slot result - Lies over the card when a round is over. `<tetris-result>` goes here by itself.
 * @csspart card - The card. It has the colours of the round's mode.
 * @csspart stage - The box around the field and the menu on it.
 * @csspart menu - The buttons of the pause.
 * @csspart button - Any button on the field. Each is also `play`, `resume` or `restart`.
 * @csspart outcome - Says how the round has ended, where the layout holds no `<tetris-result>`.
 * @csspart restart-warning - Says, in the pause, what a second restart costs.
 * @cssprop {<length>} --tetris-cell-size - The width of one cell. By default the field fits the layout and the window.
 * @cssprop {<length>} [--tetris-page-bar=0px] - The height of a bar that the page has fixed to the top of the window. The element leaves room for it.
 */
export class TetrisLayout extends GamePart {
  static override styles = layoutStyles;

  /** The layout assigns its children to slots itself, so that it need not change their attributes. */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  /**
   * The items of the pause menu that follow Resume and Restart.
   * @internal
   */
  @property({ attribute: false }) pauseItems: readonly MenuItem[] = [];

  /**
   * Replaces fields of the pause menu's Restart, such as its label.
   * @internal
   */
  @property({ attribute: false }) restartItem: Partial<MenuItem> = {};

  @state() private slots = new Map<string, (Element | Text)[]>();

  @query('.content') private readonly content!: HTMLElement | null;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, outcome, rules, mode, opponent, piecesLeft, restartAsked, keyboard, settings }) => [
      status,
      outcome,
      rules,
      mode,
      !opponent,
      piecesLeft === null,
      restartAsked,
      keyboard,
      settings.keys,
    ],
    // The field must be able to take the focus as soon as the next round begins, before any render.
    onBeforeFocus: () => this.syncInert(),
  });

  private readonly keyLabels = new KeyLabels(this);
  private readonly childObserver = new MutationObserver(() => {
    this.readChildren();
    // Whoever has added a child may focus it next, and that needs its slot.
    this.performUpdate();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.readChildren();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.childObserver.disconnect();
  }

  protected override render(): TemplateResult {
    const { state } = this.link;
    const slot = (name: string): TemplateResult =>
      html`<slot name=${name} ?hidden=${!this.shows(name)}></slot>`;
    // Only the app fills `scores`, `note` and `setup`, and only the lesson `text`, `action` and `list`. Both fill
    // `overlay` and `footer`. So these slots are not documented above.
    return baseBox(
      this.context,
      html`<div class="card ${classMap(this.cardClasses)}" part="card">
          <div class="content">
            ${slot('header')} ${slot('text')}
            <div class="stage" part="stage" ?hidden=${!this.shows('board')}>
              ${(state && this.ownOverlay(state)) ?? slot('overlay')} ${slot('board')}
            </div>
            ${slot('scores')}
            <div class="panels">${['next', 'hold', 'opponent', 'score', 'stats'].map(slot)}</div>
            ${['note', 'action', 'controls', 'setup', 'list', 'footer', ''].map(slot)}
          </div>
          <slot name="result" class="result-layer" ?hidden=${!this.showsResult}></slot>
        </div>
        ${slot('invisible')}`,
    );
  }

  protected override updated(): void {
    for (const slot of this.renderRoot.querySelectorAll('slot'))
      slot.assign(...(this.slots.get(slot.name) ?? []));
    this.syncInert();
  }

  /** What lies under the result is inert. */
  private syncInert(): void {
    this.content?.toggleAttribute('inert', this.showsResult);
  }

  private readChildren(): void {
    this.slots = childrenBySlot(this);
    this.childObserver.disconnect();
    this.childObserver.observe(this, { childList: true });
    for (const child of this.children)
      this.childObserver.observe(child, { attributeFilter: OBSERVED_ATTRIBUTES });
  }

  private elementIn(slot: string): Element | undefined {
    return this.slots.get(slot)?.[0] as Element | undefined;
  }

  /** Whether a slot is filled, and has something to show in this round. */
  private shows(slot: string): boolean {
    if (slot === 'hold' && !this.rulesHaveHold) return false;
    if (slot === 'opponent' && !this.link.state?.opponent) return false;
    return this.slots.has(slot);
  }

  private get rulesHaveHold(): boolean {
    return RULE_SETS[this.link.state?.rules ?? ROUND_DEFAULTS.rules].hold;
  }

  private get showsResult(): boolean {
    return this.link.state?.status === 'over' && this.shows('result');
  }

  private get hasStartButton(): boolean {
    return !!this.elementIn('controls')?.matches('tetris-controls:not([view=pad])');
  }

  /** The styles in `arrangements/` choose the grid by these classes and by the room. */
  private get cardClasses(): Record<string, boolean> {
    const withText = this.shows('text');
    return {
      [this.link.state?.mode ?? ROUND_DEFAULTS.mode]: true,
      playing: this.link.state?.status === 'playing',
      standard: !withText,
      'with-text': withText,
      'with-header': this.shows('header'),
      'with-hold': this.shows('hold'),
      'rules-with-hold': this.rulesHaveHold,
      // The app, which has a header, leaves out the level where room is short.
      'many-figures':
        typeof this.link.state?.piecesLeft === 'number' || (this.rulesHaveHold && !this.shows('header')),
      'with-full-preview': !!this.elementIn('next')?.matches('tetris-preview:not([view=next])'),
      'with-note': this.shows('note'),
      'with-opponent': this.shows('opponent'),
      'with-setup': this.shows('setup'),
      'with-start-button': this.hasStartButton,
      'without-board': !this.shows('board'),
    };
  }

  private ownOverlay(state: GameState): TemplateResult | undefined {
    const { link, context } = this;
    if (state.status === 'paused') return this.pauseMenu(state);
    // A page that leaves out Start decides by itself when a round begins.
    if (state.status === 'ready' && this.hasStartButton)
      return playButton(context.t, () => link.send(playerStart(link.state!)));
    if (state.outcome && !this.shows('result') && !this.shows('text'))
      return outcomeNote(state, state.outcome, context.t);
    return undefined;
  }

  private pauseMenu(state: GameState): TemplateResult {
    const { link, context } = this;
    const { t } = context;
    const names = actionNames(t);
    return html`<div class="overlay paused">
      <h2>${pausedText(t)}</h2>
      ${state.restartAsked ? html`<p class="warning" part="restart-warning">${restartWarningText(t)}</p>` : nothing}
      ${menu([
        { name: 'resume', label: names.resume, choose: () => link.send({ type: 'resume' }) },
        {
          name: 'restart',
          label: names.restart,
          key: this.keyLabels.ofAction('restart', state, t)[0],
          choose: () => link.send(playerRestart(link.state!)),
          ...this.restartItem,
        },
        ...this.pauseItems,
      ])}
    </div>`;
  }
}
