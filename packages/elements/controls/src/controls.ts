import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { ROUND_DEFAULTS, RULE_SETS } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import { GameLink, playerRestart, playerStart, type Action } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { actionIcon, actionNames, KeyLabels, type PadAction } from '@tetris-elements/tetris-ui/names';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { dynamicText, icon, PAUSE_ICON, PLAY_ICON } from '@tetris-elements/ui/widgets';
import { controlsStyles } from './controls.styles.js';
import { PointerController } from './pointer-controller.js';

/** The actions that have a button, in the order of the buttons. */
const PAD: readonly Action[] = [
  'rotate-left',
  'hard-drop',
  'rotate-right',
  'left',
  'soft-drop',
  'right',
  'rotate-180',
  'hold',
];

/**
 * The controls are the buttons that move the piece, and that start and pause a round. In a pause there is also a
 * Restart button. The player can hold the buttons for the piece down, with a mouse or with several fingers.
 *
 * @tag tetris-controls
 * @attr {'all' | 'pad'} view - `all` shows every button. `pad` leaves out those that start, pause and restart.
 * @csspart button - Any button. Each also has its action's name, such as `left`, `undo`, `hint` or `restart`, or `toggle` for start and pause.
 * @csspart key - The name of a button's key.
 */
export class TetrisControls extends GamePart {
  static override styles = [baseStyles, controlsStyles];

  @property({ reflect: true, useDefault: true }) view: 'all' | 'pad' = 'all';

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, rules, keyboard, settings, undoable, hintable, saving, restartAsked }) => [
      status,
      rules,
      keyboard,
      settings.keys,
      undoable === null,
      undoable === 0,
      hintable,
      saving,
      restartAsked,
    ],
    onUnlink: () => this.pointers.releaseAll(),
  });

  private readonly keyLabels = new KeyLabels(this);
  private readonly pointers = new PointerController((command) => this.link.send(command));

  protected override render(): TemplateResult {
    const { t } = this.context;
    const { state } = this.link;
    const { hold, halfTurn } = RULE_SETS[state?.rules ?? ROUND_DEFAULTS.rules];
    const offered: Partial<Record<Action, boolean>> = { hold, 'rotate-180': halfTurn };
    const actions = PAD.filter((action) => offered[action] ?? true);
    const hasUndo = typeof state?.undoable === 'number';
    const hasHint = state?.hintable ?? false;
    return baseBox(
      this.context,
      html`<div
          class="pad ${classMap({ 'five-columns': hold && hasUndo, 'with-hint': hasHint })}"
          data-every-press
          @contextmenu=${(event: Event) => event.preventDefault()}
        >
          ${actions.map((action) => this.padButton(action, t))}
          ${hasUndo ? this.padButton('undo', t) : nothing} ${hasHint ? this.padButton('hint', t) : nothing}
        </div>
        ${this.view === 'pad' ? nothing : [this.toggleButton(t), this.restartButton(t)]}`,
    );
  }

  /** Undo and Hint are clicked, and all other buttons are held. */
  private padButton(action: PadAction, t: Translator): TemplateResult {
    const { link, pointers } = this;
    const status = link.state?.status;
    const canUndoNow = status === 'playing' || status === 'over';
    const isEnabled = action === 'undo' ? canUndoNow && !!link.state?.undoable : status === 'playing';
    const isHelp = action === 'undo' || action === 'hint';
    const [key] = this.keyLabels.ofAction(action, link.state, t);
    // Somebody who uses voice control says the word they see, so a key such as Space belongs in the name.
    const name = actionNames(t)[action] + (key && key.length > 1 ? `, ${key}` : '');
    const release = (event: PointerEvent): void => pointers.up(event.pointerId);
    return html`<button
      class=${action}
      part="button ${action}"
      aria-label=${name}
      title=${name}
      aria-disabled=${isEnabled ? nothing : 'true'}
      @pointerdown=${(event: PointerEvent) => isHelp || pointers.down(event, action)}
      @pointerup=${release}
      @pointercancel=${release}
      @pointerleave=${release}
      @click=${(event: MouseEvent) => (isHelp ? link.send({ type: action }) : pointers.click(event, action))}
    >
      ${actionIcon(action)}
      ${key ? html`<kbd part="key" translate="no" aria-hidden="true">${key}</kbd>` : nothing}
    </button>`;
  }

  private restartButton(t: Translator): unknown {
    const { state } = this.link;
    if (state?.status !== 'paused' || state.saving) return nothing;
    const confirmation = t.msg('Really restart?', {
      id: 'controls.restart-asked',
      desc: 'Restart, after a first press in a long round',
    });
    return html`<button
      class="restart"
      part="button restart"
      @click=${() => this.link.send(playerRestart(this.link.state!))}
    >
      ${dynamicText(state.restartAsked ? confirmation : actionNames(t).restart)}
    </button>`;
  }

  private toggleButton(t: Translator): TemplateResult {
    const status = this.link.state?.status;
    const type = status === 'playing' ? 'pause' : status === 'paused' ? 'resume' : 'start';
    const toggle = (): void => {
      if (status === 'closed') this.link.send({ type: 'open' });
      this.link.send(type === 'start' ? playerStart(this.link.state!) : { type });
    };
    return html`<button class="primary" part="button toggle" ?disabled=${!status} @click=${toggle}>
      ${icon(type === 'pause' ? PAUSE_ICON : PLAY_ICON)} ${dynamicText(actionNames(t)[type])}
    </button>`;
  }
}
