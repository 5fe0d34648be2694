// What the studio shares with the lesson, so that a teacher sees what the pupils will.
export { course } from './course/index.js';
export { solutionDialog } from './solution-dialog.js';
export { solutionStyles } from './solution-dialog.styles.js';
export { solutionOf, type Solution } from './solution.js';
export { attributeOf } from './task.js';
export { badTaskWords, lessonNames, numberWords } from './words.js';
