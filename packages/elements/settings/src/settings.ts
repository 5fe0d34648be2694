import { html, nothing, type TemplateResult } from 'lit';
import {
  DEFAULT_KEYS,
  GameLink,
  type ButtonAction,
  type Coordinator,
  type KeyAction,
  type SettingChanges,
  type Settings,
} from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import type { ContextProviderElement } from '@tetris-elements/ui/element';
import '@tetris-elements/ui/settings';
import type { DialogListener } from '@tetris-elements/ui/settings';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import './button-editor.js';
import { controlsGroup, gamepadGroup, keyboardGroup } from './control-groups.js';
import { fieldGroup, readerGroup, roundGroup, soundGroup } from './groups.js';
import './key-editor.js';
import { Rows } from './rows.js';

const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];
const READING_ACTIONS = KEY_ACTIONS.filter((action) => action.startsWith('read-'));
const PLAY_ACTIONS = KEY_ACTIONS.filter((action) => !action.startsWith('read-')) as ButtonAction[];

/**
 * The settings are a form in which the player changes the language, the look, the keys and more. The form has a tab
 * for each short section. A change applies at once, and the game stores it.
 *
 * @tag tetris-settings
 * @csspart sections - The box around the tabs and the form. It has one height for all sections.
 * @csspart tabs - The list of tabs.
 * @csspart tab - Any tab. Each is also named after its group, as `sound-tab`, and the chosen one is `current-tab`. A page can hide any tab after the first to leave out its section.
 * @csspart form - The box around the groups, of which one shows at a time.
 * @csspart group - Any group. Each is also `look`, `round`, `field`, `steering`, `keyboard`, `gamepad`, `sound`, `reader` or `computer`. `steering` includes the two after it.
 * @csspart heading - A group's heading.
 * @csspart row - Any row. Each also has the name of its setting, such as `theme` or `startLevel`.
 * @csspart button - Any button. A key's is also `key`, a gamepad button's `pad-button`, and the one that resets is `reset`.
 * @csspart warning - The notice that the settings cannot be stored.
 * @csspart dialog - Any dialog.
 */
export class TetrisSettings extends GamePart {
  static override styles = baseStyles;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ settings, fixed, offer }) => [settings, fixed, offer],
    onState: (state) => state?.status === 'playing' && this.cancelDialog?.(),
  });

  /** The page may resume a round behind a dialog. This closes the dialog at once, so that the board can take the focus. */
  private cancelDialog?: () => void;

  private readonly pauseForDialog: DialogListener = (cancel) => {
    this.cancelDialog = cancel;
    this.link.send({ type: 'pause' });
  };

  private readonly configure = (settings: SettingChanges): void =>
    this.link.send({ type: 'configure', settings });

  protected override render(): TemplateResult {
    const { context } = this;
    const { game } = this.link;
    if (!storesSettings(game)) return baseBox(context, nothing);
    const { keys, buttons } = game.state.settings;
    const rows = new Rows(context.t, game.state, this.configure);
    const keyEditor = (actions: readonly KeyAction[]): TemplateResult =>
      html`<tetris-key-editor
        .context=${context}
        .bindings=${keys}
        .actions=${actions}
        .onDialog=${this.pauseForDialog}
        @bindings-change=${({ detail }: CustomEvent<typeof keys>) => this.configure({ keys: detail })}
      ></tetris-key-editor>`;
    const buttonEditor = html`<tetris-button-editor
      .context=${context}
      .bindings=${buttons}
      .actions=${PLAY_ACTIONS}
      .onDialog=${this.pauseForDialog}
      @bindings-change=${({ detail }: CustomEvent<typeof buttons>) => this.configure({ buttons: detail })}
    ></tetris-button-editor>`;
    const groups = [
      roundGroup(rows),
      fieldGroup(rows),
      controlsGroup(rows),
      keyboardGroup(context.t, keyEditor(PLAY_ACTIONS)),
      gamepadGroup(context.t, buttonEditor),
      ...(rows.hasSound ? [soundGroup(rows)] : []),
      readerGroup(rows, keyEditor(READING_ACTIONS)),
    ];
    return baseBox(
      context,
      html`<tetris-settings-form
        .context=${context}
        .game=${game}
        .groups=${groups}
        .configure=${this.configure}
        .onDialog=${this.pauseForDialog}
      ></tetris-settings-form>`,
    );
  }
}

function storesSettings(game: Coordinator | null): game is Coordinator & ContextProviderElement<Settings> {
  return game !== null && 'settingsAreKept' in game;
}
