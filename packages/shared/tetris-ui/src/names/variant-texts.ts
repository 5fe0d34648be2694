import { PIECE_TYPES, type PieceType, type Variant } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';

/** A longer list of fall times shows only this many: the first ones and the last. */
const SHOWN_FALL_TIMES = 4;

export function variantName({ msg }: Translator): string {
  return msg('Changed rules', {
    id: 'rules.variant',
    desc: 'Marks a round whose pieces, points or speed were changed by the page or the teacher',
  });
}

/** What a variant changes, in one short line: “Pieces: 2×T, S, Z · Points: 1 / 2 / 3 / 4”. */
export function variantText({ bag, linePoints, fallTimes }: Variant, t: Translator): string {
  const { msg } = t;
  const pieces =
    bag &&
    pieceCounts(bag)
      .map(([type, count]) => (count > 1 ? `${count}×${type}` : type))
      .join(', ');
  const points = linePoints?.map((each) => t.number(each)).join(' / ');
  const times = fallTimes && shortened(fallTimes.map((each) => t.number(each))).join(' / ');
  return [
    pieces && msg(str`Pieces: ${pieces}`, { id: 'rules.variant.bag', desc: 'Letters follow' }),
    points && msg(str`Points: ${points}`, { id: 'rules.variant.points', desc: 'For one to four rows' }),
    times &&
      msg(str`Fall time: ${times} ms`, {
        id: 'rules.variant.fall',
        desc: 'Milliseconds for one row, at level 1, 2 and so on',
      }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function shortened(times: string[]): string[] {
  return times.length > SHOWN_FALL_TIMES
    ? [...times.slice(0, SHOWN_FALL_TIMES - 1), '…', times.at(-1)!]
    : times;
}

/** Each type of piece in a bag, and how many of it there are. */
export function pieceCounts(bag: string): [type: PieceType, count: number][] {
  return PIECE_TYPES.filter((type) => bag.includes(type)).map((type) => [type, bag.split(type).length - 1]);
}
