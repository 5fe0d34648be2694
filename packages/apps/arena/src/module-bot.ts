import * as v from 'valibot';
import type { Bot } from '@tetris-elements/bots';
import { answerOf, BotFailure, shown } from '@tetris-elements/bots/hosting';
import type { Connection, Message } from './connection.js';
import { FAILURE } from './schemas.js';

/** A JavaScript bot that `serveBot` runs at the other end. */
export async function moduleBot({ send, inbox }: Connection): Promise<Bot> {
  const reply = async (type: string): Promise<Message> => {
    const message = await inbox.take(type, 'failure');
    if (message.type === type) return message;
    // `serveBot` shares a thread with the bot, which could send anything in its name.
    const failure = v.safeParse(FAILURE, message.failure);
    throw new BotFailure(failure.success ? failure.output : { kind: 'nonsense', answer: shown(message) });
  };
  await reply('loaded');
  return async (view) => {
    send({ type: 'view', view });
    return answerOf((await reply('answer')).placement, view.placements);
  };
}
