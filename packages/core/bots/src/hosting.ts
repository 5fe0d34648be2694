// What the game, `<tetris-bot>` and the arena need to run a bot. A bot's author needs none of it.
export { callBot, placementFromAnswer, withTimeLimit } from './ask-bot.js';
export { BotDriver, tapInputs } from './bot-driver.js';
export { hintBot } from './built-in/levels.js';
export { BotFailure, failureOf, stringify, truncate, type Failure } from './fault.js';
export { opponentSide } from './view.js';
