import type { BotView } from '@tetris-elements/bots';
import { bagOf, EMPTY_ROW, PIECE_TYPES } from '@tetris-elements/engine';
import type { Message } from '../connection.js';

/** The protocol's board is this high, and listed from the floor up. */
const ROWS = 40;

export function randomizerOf(bag: string): string {
  return bag === PIECE_TYPES.join('') ? 'seven_bag' : 'general_bag';
}

/** The pieces that a player has seen so far, in the order in which they were dealt. Any that went by unseen is a `?`. */
export function dealtPieces({ piece, next, hold, pieces }: BotView, before: string): string {
  const inView = piece.type + next.join('');
  const count = pieces + (hold ? 1 : 0) + inView.length;
  const isNewRound = count < before.length;
  const gone = count - inView.length;
  return (isNewRound ? '' : before).padEnd(gone, '?').slice(0, gone) + inView;
}

/** The message that tells a bot where a round stands. */
export function startMessage(view: BotView, dealt: string): Message {
  return {
    type: 'start',
    hold: view.hold,
    queue: [view.piece.type, ...view.next],
    combo: view.streak,
    back_to_back: view.backToBack,
    board: [...Array(ROWS).keys()].map((y) => [...(view.board.at(-1 - y) ?? EMPTY_ROW)].map(cellOf)),
    randomizer: bagState(bagOf({ rules: view.rules, ...view.variant }), dealt),
  };
}

/** The protocol calls garbage `G`. */
function cellOf(letter: string): string | null {
  if (letter === '.') return null;
  return letter === 'X' ? 'G' : letter;
}

/** What a player who counts pieces knows of the bag. */
function bagState(bag: string, dealt: string): object {
  const fromThisBag = dealt.slice(dealt.length - (dealt.length % bag.length));
  const left = [...fromThisBag].reduce((rest, letter) => rest.replace(letter, ''), bag);
  const counts = (letters: string): object =>
    Object.fromEntries(PIECE_TYPES.map((type) => [type, letters.split(type).length - 1]));
  const type = randomizerOf(bag);
  return type === 'seven_bag'
    ? { type, bag_state: [...left] }
    : { type, current_bag: counts(left), filled_bag: counts(bag) };
}
