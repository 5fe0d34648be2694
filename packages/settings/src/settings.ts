import { html, nothing, type TemplateResult } from 'lit';
import { GameLink, type Coordinator, type SettingChanges, type Settings } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import type { GuestElement } from '@tetris-elements/ui/guest';
import { formStyles, SettingsForm } from '@tetris-elements/ui/settings';
import { skin, skinStyles } from '@tetris-elements/ui/theme';
import { fieldGroup, readerGroup, roundGroup, soundGroup, steeringGroup } from './groups.js';
import { KeyEditor } from './key-editor.js';
import { keyEditorStyles } from './key-editor.styles.js';
import { Rows } from './rows.js';

/**
 * The player's settings. A change applies at once and is kept by the game.
 *
 * @tag tetris-settings
 * @csspart form - The box around the groups.
 * @csspart group - Any group. Each is also `look`, `round`, `field`, `sound`, `steering`, `reader` or `computer`.
 * @csspart heading - A group's heading.
 * @csspart row - Any row. Each also has the name of its setting, such as `theme` or `startLevel`.
 * @csspart button - Any button. A key's is also `key`, and the one that resets is `reset`.
 * @csspart warning - The notice that the settings cannot be kept.
 * @csspart dialog - Any dialog.
 */
export class TetrisSettings extends GamePart {
  static override styles = [skinStyles, formStyles, keyEditorStyles];

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ settings, fixed }) => [settings, fixed],
    onState: (state) => state?.status === 'playing' && this.makeWayForPlay(),
  });

  private readonly pause = (): void => this.link.send({ type: 'pause' });
  private readonly configure = (settings: SettingChanges): void =>
    this.link.send({ type: 'configure', settings });
  private readonly form = new SettingsForm(this, this.configure, this.pause);
  private readonly keyEditor = new KeyEditor(this, (keys) => this.configure({ keys }), this.pause);

  protected override render(): TemplateResult {
    const { context, keyEditor } = this;
    const { game } = this.link;
    if (!keepsSettings(game)) return skin(context, nothing);
    const { t } = context;
    const { keys } = game.state.settings;
    const rows = new Rows(t, game.state, this.configure);
    const groups = [
      roundGroup(rows),
      fieldGroup(rows),
      soundGroup(rows),
      steeringGroup(rows, keyEditor.playKeys(t, keys)),
      readerGroup(rows, keyEditor.readingKeys(t, keys)),
    ];
    return skin(context, html`${this.form.render(game, groups)} ${keyEditor.dialog(t, keys)}`);
  }

  /** The page may resume a round behind a dialog. It closes at once, so that the board can take the focus. */
  private makeWayForPlay(): void {
    this.shadowRoot?.querySelector('tetris-dialog')?.close();
    this.form.withdraw();
    this.keyEditor.withdraw();
  }
}

function keepsSettings(game: Coordinator | null): game is Coordinator & GuestElement<Settings> {
  return game !== null && 'settingsAreKept' in game;
}
