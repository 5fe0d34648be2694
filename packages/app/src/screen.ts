import type { Translator } from '@tetris-elements/i18n';
import type { KeyLabels } from '@tetris-elements/part/key-labels';
import type { Command, GameState } from '@tetris-elements/protocol';

export type DialogName = 'rules' | 'home' | 'quit';

/** What the app's views get to work with. */
export interface Screen {
  readonly state: GameState;
  readonly t: Translator;
  readonly keyLabels: KeyLabels;
  send(command: Command): void;
  /** Opens a dialog, and pauses the round for it. */
  open(dialog: DialogName): void;
  /** Closes the dialog, and resumes the round if opening it paused one. */
  close(): void;
}
