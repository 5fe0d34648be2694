import 'tetris-elements';
import bot from './bot.js';
import { say } from './shared/language.js';

const game = document.querySelector('tetris-game');
const player = document.querySelector('tetris-bot');
const button = document.querySelector('#toggle');
const choice = document.querySelector('#choice');
const speed = document.querySelector('#speed');

function adjust() {
  // Without a function of its own, the element plays with the built-in bot.
  player.bot = choice.value ? null : bot;
  player.level = Number(choice.value);
  player.pace = 1000 / speed.valueAsNumber;
}

adjust();
for (const field of [choice, speed]) field.addEventListener('input', adjust);

const nextCommand = () => ({ playing: 'pause', paused: 'resume' })[game.state.status] ?? 'start';
const LABELS = { start: say('Start the bot', 'Bot starten'), pause: 'Pause', resume: say('Go on', 'Weiter') };

button.addEventListener('click', () => game.send({ type: nextCommand() }));
game.addEventListener('tetris-state', () => (button.textContent = LABELS[nextCommand()]));
