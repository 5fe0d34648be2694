// The parts of the game that a lesson shows too. This defines their tags, and not `<emmet-game>`.
import './answer-box.js';
import './keyboard.js';

export type { AnswerBox } from './answer-box.js';
export { htmlCode } from './code.js';
export { codeStyles } from './code.styles.js';
export { BOOK_ICON, KEYBOARD_ICON } from './icons.js';
export { emmetNames } from './messages.js';
export { referenceDialog } from './reference.js';
export { referenceStyles } from './reference.styles.js';
export type { Edit } from './text-editing.js';
