import { define } from '@tetris-elements/page';
import { ModalDialog } from './dialog.js';

export { closeThen } from './dialog.js';
export { plainDialog } from './plain-dialog.js';
export { homeQuestion, question } from './question.js';
export { resultStyles } from './result.styles.js';
export { resultDialog } from './result.js';

define('tetris-dialog', ModalDialog);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-dialog': ModalDialog;
  }
}
