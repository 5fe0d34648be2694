import * as v from 'valibot';
import type { BotPlacement, BotView } from '@tetris-elements/bots';
import { BotFailure, stringify, type Failure } from '@tetris-elements/bots/hosting';
import { bagOf, RULE_SETS } from '@tetris-elements/engine';
import type { Connection, Message } from '../connection.js';
import type { Contest } from '../contest.js';
import type { StartedBot } from '../participant.js';
import { FAILURE } from '../schemas.js';
import { protocolPlacements, moveOf, pieceOf, placementFor } from './moves.js';
import { dealtPieces, randomizerOf, startMessage } from './position.js';

/** A bot that lists this among its features gets the view with each `suggest`, and needs no search of its own. */
const VIEW_FEATURE = 'tetris-elements/view';

/** The milliseconds after which a bot that has suggested no moves is asked again. */
const RETRY_DELAY = 10;

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Does the handshake of the Tetris Bot Protocol, and gives a bot that sends each view over the connection. */
export async function protocolBot(
  connection: Connection,
  { rules, bag, think, timeLimit }: Pick<Contest, 'rules' | 'bag' | 'think' | 'timeLimit'>,
): Promise<StartedBot> {
  const { features } = await reply(connection, 'info');
  connection.send({ type: 'rules', randomizer: randomizerOf(bagOf({ rules, bag })) });
  await reply(connection, 'ready');
  const round = new ProtocolRound(connection);
  const wantsView = Array.isArray(features) && features.includes(VIEW_FEATURE);
  let hasSuggestedNothing = false;

  const bot = async (view: BotView, signal?: AbortSignal): Promise<BotPlacement> => {
    hasSuggestedNothing = false;
    round.sync(view);
    if (think) await pause(think);
    const choices = protocolPlacements(view);
    for (;;) {
      signal?.throwIfAborted();
      connection.send({ type: 'suggest', ...(wantsView && { view: withMoves(view, choices) }) });
      const { moves } = await reply(connection, 'suggestion');
      // A bot that searches in the background has no moves until its search has begun.
      hasSuggestedNothing = Array.isArray(moves) && !moves.length;
      if (!hasSuggestedNothing) return round.play(view, choices, moves);
      await pause(RETRY_DELAY);
    }
  };
  const timeoutFailure = (): Failure => ({
    kind: hasSuggestedNothing ? 'no-moves' : 'unanswered',
    milliseconds: timeLimit + think,
  });
  return Object.assign(bot, { timeoutFailure });
}

function withMoves(view: BotView, choices: readonly BotPlacement[]): BotView {
  return { ...view, placements: choices.map((placement) => ({ ...placement, move: moveOf(placement) })) };
}

async function reply({ incoming }: Connection, type: string): Promise<Message> {
  const message = await incoming.take(type, 'error');
  if (message.type === type) return message;
  // The starters say what went wrong in the pupil's code, in the terms that a JavaScript bot's host uses.
  const failure = v.safeParse(FAILURE, message.failure);
  throw new BotFailure(
    failure.success ? failure.output : { kind: 'refused', detail: stringify(message.reason) },
  );
}

/** Sends the messages that keep the bot's copy of the round up to date. */
class ProtocolRound {
  private dealt = '';
  /** The position that the bot's copy has. Null until `start` has been sent. */
  private botPosition: string | null = null;

  constructor(private readonly connection: Connection) {}

  /** The protocol has no message for garbage, so when some has risen the bot is started again from there. */
  sync(view: BotView): void {
    const { send } = this.connection;
    const known = this.dealt.length;
    this.dealt = dealtPieces(view, this.dealt);
    if (this.botPosition === positionKey(view.board, view.hold, view.pieces)) {
      for (const piece of this.dealt.slice(known)) send({ type: 'new_piece', piece });
      return;
    }
    if (this.botPosition !== null) send({ type: 'stop' });
    send(startMessage(view, this.dealt));
  }

  /** Plays the first of the suggested moves that is possible. */
  play(view: BotView, choices: readonly BotPlacement[], moves: unknown): BotPlacement {
    const suggestions: unknown[] = Array.isArray(moves) ? moves : [];
    for (const suggested of suggestions) {
      const { move, placement } = placementFor(suggested, choices) ?? {};
      if (!placement) continue;
      this.connection.send({ type: 'play', move });
      this.botPosition = positionKey(
        placement.board,
        placement.hold ? view.piece.type : view.hold,
        view.pieces + 1,
      );
      return placement;
    }
    const piece = pieceOf(suggestions[0]);
    const lacksHold = !RULE_SETS[view.rules].hold && piece !== view.piece.type && piece === view.next[0];
    throw new BotFailure(lacksHold ? { kind: 'no-hold' } : { kind: 'unreachable', answer: stringify(moves) });
  }
}

function positionKey(board: readonly string[], hold: string | null, pieces: number): string {
  return [board, hold, pieces].join();
}
