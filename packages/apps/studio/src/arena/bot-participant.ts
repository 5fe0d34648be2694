import { builtInParticipant, type Participant } from '@tetris-elements/arena';
import { BotFailure } from '@tetris-elements/bots/hosting';
import { sourceFailure } from '@tetris-elements/lab/sandbox';
import type { BotRecord } from './records.js';

/** @param start Starts the bot's code. It is not called for a built-in bot, nor for code that cannot run. */
export function participantOf({ name, level, source }: BotRecord, start: Participant['start']): Participant {
  if (level) return builtInParticipant(name, level);
  const failure = sourceFailure(source);
  return { name, start: failure ? () => Promise.reject(new BotFailure(failure)) : start };
}
