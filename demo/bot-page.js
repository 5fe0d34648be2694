import 'tetris-elements';
import { letBotPlay } from './bot.js';

const game = document.querySelector('tetris-game');
const button = document.querySelector('#toggle');
const speed = document.querySelector('#speed');

letBotPlay(game, () => 1000 / speed.valueAsNumber);

const nextCommand = () => ({ playing: 'pause', paused: 'resume' })[game.state.status] ?? 'start';
const LABELS = { start: 'Start the bot', pause: 'Pause', resume: 'Go on' };

button.addEventListener('click', () => game.send({ type: nextCommand() }));
game.addEventListener('tetris-state', () => (button.textContent = LABELS[nextCommand()]));
