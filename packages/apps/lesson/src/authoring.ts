// What the studio shares with the lesson, so that a teacher sees what the pupils will.
export { course } from './course/index.js';
export { formattedText, formattedTextStyles } from './instructions/formatted-text.js';
export { lessonNames, taskNumberText } from './messages.js';
export { taskSolutionDialog } from './play/solution.js';
export { badTaskText } from './source/messages.js';
