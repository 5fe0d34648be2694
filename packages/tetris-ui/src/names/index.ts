export { actionNames } from './action-names.js';
export { featNames } from './feat-names.js';
export { figureNames } from './figure-names.js';
export { fileProblemText } from './file-problems.js';
export { featGoals, goalWords } from './goal-words.js';
export { KeyLabels } from './key-labels.js';
export { learnKey } from './key-layout.js';
export { pausedName, roundNames } from './round-names.js';
export { restartWarning } from './restart-warning.js';
