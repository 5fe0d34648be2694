// What the game, `<tetris-bot>` and the arena need to run a bot, and a bot's author never does.
export { answerOf, choiceOf, withinLimit } from './asking.js';
export { hintBot } from './built-in/levels.js';
export { failureWords } from './failure-words.js';
export { BotFailure, clipped, failureOf, shown, type Failure } from './fault.js';
export { Pilot, type Cockpit } from './pilot.js';
export { tapOf } from './taps.js';
export { rivalSide } from './view.js';
