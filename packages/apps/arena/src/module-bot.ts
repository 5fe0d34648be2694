import * as v from 'valibot';
import type { Bot } from '@tetris-elements/bots';
import { placementFromAnswer, BotFailure, stringify } from '@tetris-elements/bots/hosting';
import type { Connection, Message } from './connection.js';
import { FAILURE } from './schemas.js';

/** A JavaScript bot that `loadBotModule` runs at the other end. */
export async function moduleBot({ send, incoming }: Connection): Promise<Bot> {
  const reply = async (type: string): Promise<Message> => {
    const message = await incoming.take(type, 'failure');
    if (message.type === type) return message;
    // `loadBotModule` shares a thread with the bot, which could send anything in its name.
    const failure = v.safeParse(FAILURE, message.failure);
    throw new BotFailure(failure.success ? failure.output : { kind: 'nonsense', answer: stringify(message) });
  };
  await reply('loaded');
  return async (view) => {
    send({ type: 'view', view });
    return placementFromAnswer((await reply('answer')).placement, view.placements);
  };
}
