// The game's tasks and how it judges an answer, for lessons. Nothing here needs a page.
export { checkAnswer, isMiss, type CheckedAnswer } from './check-answer.js';
export { differenceText, problemText } from './check-texts.js';
export { COMMANDS, commandTexts, newCommandIn, type Command } from './commands.js';
export { COURSE } from './course.js';
export { expand, type Expansion } from './expand.js';
export { readTask, type Task } from './tasks.js';
export { emmetNames } from './messages.js';
