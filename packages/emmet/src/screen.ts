import type { Translator } from '@tetris-elements/i18n';
import type { AnswerBox } from './answer-box.js';

export type DialogName = 'commands' | 'home' | 'rules' | 'settings';

/** What the game's views get to work with. */
export interface Screen {
  readonly t: Translator;
  readonly answerBox: AnswerBox;
  /** Whether the in-game keyboard takes the place of the device's own. */
  readonly screenKeyboard: boolean;
  start(): void;
  abort(): void;
  /** Opens a dialog, or with null closes it. */
  open(dialog: DialogName | null): void;
}
