import { nothing, type LitElement } from 'lit';
import { GameLink, type Coordinator, type SettingChanges, type Settings } from '@tetris-elements/protocol';
import type { Frame } from '@tetris-elements/ui/frame';
import { formStyles, SettingsForm } from '@tetris-elements/ui/settings-form';
import { fieldGroup, readerGroup, roundGroup, soundGroup, steeringGroup } from './groups.js';
import { KeyEditor } from './key-editor.js';
import { keyEditorStyles } from './key-editor.styles.js';
import { Rows } from './rows.js';

export const styles = [formStyles, keyEditorStyles];

/** The working part of `<tetris-settings>`. */
export default class Form {
  private readonly general: SettingsForm;
  private readonly keys: KeyEditor;
  private readonly configure = (settings: SettingChanges): void =>
    this.link.send({ type: 'configure', settings });

  constructor(
    private readonly host: LitElement,
    private readonly link: GameLink,
  ) {
    const pause = (): void => link.send({ type: 'pause' });
    this.general = new SettingsForm(host, this.configure, pause);
    this.keys = new KeyEditor(host, (keys) => this.configure({ keys }), pause);
    new GameLink(host, {
      watch: () => [],
      onState: (state) => state?.status === 'playing' && this.makeWayForPlay(),
    });
  }

  render(): unknown {
    const { game } = this.link;
    if (!keepsSettings(game)) return nothing;
    const { t } = game.context;
    const { keys } = game.state.settings;
    const rows = new Rows(t, game.state, this.configure);
    return [
      this.general.render(game, [
        roundGroup(rows),
        fieldGroup(rows),
        soundGroup(rows),
        steeringGroup(rows, this.keys.playKeys(t, keys)),
        readerGroup(rows, this.keys.readingKeys(t, keys)),
      ]),
      this.keys.dialog(t, keys),
    ];
  }

  /** The page may resume a round behind a dialog. It closes at once, so that the board can take the focus. */
  private makeWayForPlay(): void {
    this.host.shadowRoot!.querySelector('tetris-dialog')?.close();
    this.general.withdraw();
    this.keys.withdraw();
  }
}

function keepsSettings(game: Coordinator | null): game is Coordinator & Frame<Settings> {
  return game !== null && 'settingsAreKept' in game;
}
