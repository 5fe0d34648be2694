// What the game, `<tetris-bot>` and the arena need to run a bot. A bot's author needs none of it.
export { callBot, placementFromAnswer, withTimeLimit } from './ask-bot.js';
export { BotDriver, tapInputs } from './bot-driver.js';
export { hintBot } from './built-in/levels.js';
export { BotFailure, failureOf, stringify, truncate, type Failure } from './fault.js';
export { opponentSide } from './view.js';

export {
  callBot as choiceOf,
  placementFromAnswer as answerOf,
  withTimeLimit as withinLimit,
} from './ask-bot.js';
export { tapInputs as tapOf } from './bot-driver.js';
export { stringify as shown, truncate as clipped } from './fault.js';
export { opponentSide as rivalSide } from './view.js';
export { failureText as failureWords } from '@tetris-elements/tetris-ui/bot-failures';
export { Pilot } from './pilot.js';
