import * as v from 'valibot';
import type { Bot } from '@tetris-elements/bots';
import { answerOf, BotFailure, clipped, shown } from '@tetris-elements/bots/hosting';
import type { Connection, Message } from './connection.js';

const text = v.pipe(v.string(), v.transform(clipped));

/** What `serveBot` reports. It shares a thread with the bot, which could send anything in its name. */
const FAILURE = v.variant('kind', [
  v.object({ kind: v.literal('threw'), error: text, line: v.optional(v.pipe(v.number(), v.safeInteger())) }),
  v.object({ kind: v.literal('nonsense'), answer: text }),
  v.object({ kind: v.picklist(['no-answer', 'no-function']) }),
]);

/** A JavaScript bot that `serveBot` runs at the other end. */
export async function moduleBot({ send, inbox }: Connection): Promise<Bot> {
  const reply = async (type: string): Promise<Message> => {
    const message = await inbox.take(type, 'failure');
    if (message.type === type) return message;
    const failure = v.safeParse(FAILURE, message.failure);
    throw new BotFailure(failure.success ? failure.output : { kind: 'nonsense', answer: shown(message) });
  };
  await reply('loaded');
  return async (view) => {
    send({ type: 'view', view });
    return answerOf((await reply('answer')).placement, view.placements);
  };
}
