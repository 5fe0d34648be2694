// What the studio shares with the lesson, so that a teacher sees what the pupils will.
export { course } from './course/index.js';
export { lessonNames, taskNumberText, taskNumberText as numberWords } from './messages.js';
export { taskSolutionDialog } from './play/solution.js';
export { badTaskText, badTaskText as badTaskWords } from './source/messages.js';
export { attributeOf } from '@tetris-elements/engine';
export { findSolution as solutionOf, type Solution } from './play/find-solution.js';
export { solutionStyles } from './play/solution.styles.js';
export { solutionDialog } from './solution-dialog.js';
