import type { Translator } from '@tetris-elements/i18n';
import type { ResultFrame } from '@tetris-elements/ui/result';
import type { AnswerBox } from './answer-box.js';
import type { Keyboard } from './keyboard.js';
import type { Scores } from './scores.js';
import type { Task } from './tasks.js';

export type DialogName = 'commands' | 'home' | 'rules' | 'settings';

/** What the game's views get to work with. */
export interface Screen {
  readonly t: Translator;
  /** Those of the next round. */
  readonly tasks: readonly Task[];
  readonly answerBox: AnswerBox;
  readonly keyboard: Keyboard;
  readonly scores: Scores;
  readonly resultFrame: ResultFrame;
  /** Whether the in-game keyboard takes the place of the device's own. */
  readonly screenKeyboard: boolean;
  start(): void;
  abort(): void;
  /** Opens a dialog, or with null closes it. */
  open(dialog: DialogName | null): void;
}
