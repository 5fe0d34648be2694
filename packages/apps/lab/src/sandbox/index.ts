// The sandbox in which the lab and the studio's arena run a user's code.
export { BotSandbox, sourceFailure } from './bot-sandbox.js';
export { openFrame } from './frame.js';
export { pause, Sandbox } from './sandbox.js';
