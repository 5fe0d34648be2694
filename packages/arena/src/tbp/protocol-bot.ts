import type { Bot, BotPlacement, BotView } from '@tetris-elements/bots';
import { BotFailure, shown } from '@tetris-elements/bots/hosting';
import type { Connection, Message } from '../connection.js';
import type { Contest } from '../contest.js';
import { expressible, moveOf, placementFor } from './moves.js';
import { dealtBy, randomizerOf, startMessage } from './position.js';

/** A bot that lists this among its features gets the view with each `suggest`, and needs no search of its own. */
const VIEW_FEATURE = 'tetris-elements/view';

/** Greets a bot that speaks the Tetris Bot Protocol, and makes it one of ours. */
export async function protocolBot(
  connection: Connection,
  { rules, think }: Pick<Contest, 'rules' | 'think'>,
): Promise<Bot> {
  const { features } = await reply(connection, 'info');
  connection.send({ type: 'rules', randomizer: randomizerOf(rules) });
  await reply(connection, 'ready');
  const game = new ProtocolGame(connection);
  const wantsView = Array.isArray(features) && features.includes(VIEW_FEATURE);

  return async (view) => {
    game.catchUp(view);
    if (think) await new Promise((resolve) => setTimeout(resolve, think));
    const choices = expressible(view);
    connection.send({ type: 'suggest', ...(wantsView && { view: withMoves(view, choices) }) });
    const { moves } = await reply(connection, 'suggestion');
    return game.play(view, choices, moves);
  };
}

function withMoves(view: BotView, choices: readonly BotPlacement[]): BotView {
  return { ...view, placements: choices.map((placement) => ({ ...placement, move: moveOf(placement) })) };
}

async function reply({ inbox }: Connection, type: string): Promise<Message> {
  const message = await inbox.take(type, 'error');
  if (message.type === type) return message;
  throw new BotFailure({ kind: 'refused', detail: shown(message.reason) });
}

/** Keeps the bot's idea of the round in step with the round. */
class ProtocolGame {
  private dealt = '';
  /** Where the bot believes the round to stand. Null until it has been told. */
  private believed: string | null = null;

  constructor(private readonly connection: Connection) {}

  /** The protocol has no word for garbage, so when some has risen the bot is started again from there. */
  catchUp(view: BotView): void {
    const { send } = this.connection;
    const known = this.dealt.length;
    this.dealt = dealtBy(view, this.dealt);
    if (this.believed === positionKey(view.board, view.hold, view.pieces)) {
      for (const piece of this.dealt.slice(known)) send({ type: 'new_piece', piece });
      return;
    }
    if (this.believed !== null) send({ type: 'stop' });
    send(startMessage(view, this.dealt));
  }

  /** Plays the first of the suggested moves that is possible. */
  play(view: BotView, choices: readonly BotPlacement[], moves: unknown): BotPlacement {
    for (const suggested of Array.isArray(moves) ? moves : []) {
      const { move, placement } = placementFor(suggested, choices) ?? {};
      if (!placement) continue;
      this.connection.send({ type: 'play', move });
      this.believed = positionKey(
        placement.board,
        placement.hold ? view.piece.type : view.hold,
        view.pieces + 1,
      );
      return placement;
    }
    throw new BotFailure({ kind: 'unreachable', answer: shown(moves) });
  }
}

function positionKey(board: readonly string[], hold: string | null, pieces: number): string {
  return [board, hold, pieces].join();
}
