// The thread in which a JavaScript bot runs.
import { register } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { serveBot } from '@tetris-elements/arena/serving';
import type { BotView } from '@tetris-elements/bots';
import type { BotModule } from './module-hooks.js';

const bot = workerData as BotModule;
const port = parentPort!;

register('./module-hooks.js', import.meta.url, { data: bot });
const answer = await serveBot(bot.url, bot.url, (message) => port.postMessage(message));
port.on('message', ({ view }: { view: BotView }) => void answer(view));
