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
import type { GuestElement } from '@tetris-elements/ui/guest';
import { formStyles, SettingsForm } from '@tetris-elements/ui/settings';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { BindingEditor } from './binding-editor.js';
import { bindingStyles } from './binding-editor.styles.js';
import { gamepadDevice } from './gamepad-device.js';
import { fieldGroup, readerGroup, roundGroup, soundGroup } from './groups.js';
import { keyboardDevice } from './keyboard-device.js';
import { presetStyles } from './presets.styles.js';
import { promptStyles } from './prompt-dialog.styles.js';
import { Rows } from './rows.js';
import { gamepadGroup, keyboardGroup, steeringGroup } from './steering-groups.js';

const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];
const READING_ACTIONS = KEY_ACTIONS.filter((action) => action.startsWith('read-'));
const PLAY_ACTIONS = KEY_ACTIONS.filter((action) => !action.startsWith('read-')) as ButtonAction[];

/**
 * The player's settings, in short sections. A change applies at once and is kept by the game.
 *
 * @tag tetris-settings
 * @csspart sections - The box around the tabs and the form. It has one height for all sections.
 * @csspart tabs - The list of tabs.
 * @csspart tab - Any tab. Each is also named after its group, as `sound-tab`, and the chosen one is `current-tab`.
 * @csspart form - The box around the groups, of which one shows at a time.
 * @csspart group - Any group. Each is also `look`, `round`, `field`, `steering`, `keyboard`, `gamepad`, `sound`, `reader` or `computer`. `steering` includes the two after it.
 * @csspart heading - A group's heading.
 * @csspart row - Any row. Each also has the name of its setting, such as `theme` or `startLevel`.
 * @csspart button - Any button. A key's is also `key`, a gamepad button's `pad-button`, and the one that resets is `reset`.
 * @csspart warning - The notice that the settings cannot be kept.
 * @csspart dialog - Any dialog.
 */
export class TetrisSettings extends GamePart {
  static override styles = [skinStyles, formStyles, presetStyles, bindingStyles, promptStyles];

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ settings, fixed }) => [settings, fixed],
    onState: (state) => state?.status === 'playing' && this.makeWayForPlay(),
  });

  private readonly pause = (): void => this.link.send({ type: 'pause' });
  private readonly configure = (settings: SettingChanges): void =>
    this.link.send({ type: 'configure', settings });
  private readonly form = new SettingsForm(this, this.configure, this.pause);
  private readonly keyEditor = new BindingEditor<KeyAction, string>(
    this,
    keyboardDevice(this),
    (keys) => this.configure({ keys }),
    this.pause,
  );
  private readonly buttonEditor = new BindingEditor<ButtonAction, number>(
    this,
    gamepadDevice(this),
    (buttons) => this.configure({ buttons }),
    this.pause,
  );

  protected override render(): TemplateResult {
    const { context, keyEditor, buttonEditor } = this;
    const { game } = this.link;
    if (!keepsSettings(game)) return skin(context, nothing);
    const { t } = context;
    const { keys, buttons } = game.state.settings;
    const rows = new Rows(t, game.state, this.configure);
    const groups = [
      roundGroup(rows),
      fieldGroup(rows),
      steeringGroup(rows),
      keyboardGroup(t, keyEditor.rows(t, keys, PLAY_ACTIONS)),
      gamepadGroup(t, buttonEditor.rows(t, buttons, PLAY_ACTIONS)),
      soundGroup(rows),
      readerGroup(rows, keyEditor.rows(t, keys, READING_ACTIONS)),
    ];
    const prompts = [keyEditor.dialog(t, keys), buttonEditor.dialog(t, buttons)];
    return skin(context, html`${this.form.render(game, groups)} ${prompts}`);
  }

  /** The page may resume a round behind a dialog. It closes at once, so that the board can take the focus. */
  private makeWayForPlay(): void {
    this.shadowRoot?.querySelector('tetris-dialog')?.close();
    this.form.withdraw();
    this.keyEditor.withdraw();
    this.buttonEditor.withdraw();
  }
}

function keepsSettings(game: Coordinator | null): game is Coordinator & GuestElement<Settings> {
  return game !== null && 'settingsAreKept' in game;
}
