export { closeThen } from './dialog.js';
export { plainDialog } from './plain-dialog.js';
export { homeQuestion, question } from './question.js';
export { resultStyles } from './result.styles.js';
export { resultDialog } from './result.js';
