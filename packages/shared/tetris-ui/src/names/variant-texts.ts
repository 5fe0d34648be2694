import { PIECE_TYPES, type PieceType, type Variant } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';

/** A longer list of fall times is shortened to this many. */
const SHOWN_FALL_TIMES = 4;

export function variantName({ msg }: Translator): string {
  return msg('Own rules', {
    id: 'rules.variant',
    desc: 'Marks a round whose pieces, points or speed were changed by the page or the teacher',
  });
}

/** What a variant changes, in one short line: “Pieces: 2×T, S, Z · Points: 1 / 2 / 3 / 4”. */
export function variantText({ bag, linePoints, fallTimes }: Variant, t: Translator): string {
  const { msg } = t;
  const pieces = bag && pieceCounts(bag).map(([type, count]) => (count > 1 ? `${count}×${type}` : type));
  const points = linePoints?.map((each) => t.number(each));
  const times = fallTimes?.map((each) => t.number(each));
  if (times && times.length > SHOWN_FALL_TIMES)
    times.splice(SHOWN_FALL_TIMES - 1, times.length - SHOWN_FALL_TIMES, '…');
  return [
    pieces && msg(str`Pieces: ${pieces.join(', ')}`, { id: 'rules.variant.bag', desc: 'Letters follow' }),
    points &&
      msg(str`Points: ${points.join(' / ')}`, { id: 'rules.variant.points', desc: 'For one to four rows' }),
    times &&
      msg(str`Fall time: ${times.join(' / ')} ms`, {
        id: 'rules.variant.fall',
        desc: 'Milliseconds for one row, at level 1, 2 and so on',
      }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Each type of piece in a bag, and how many of it there are. */
export function pieceCounts(bag: string): [type: PieceType, count: number][] {
  return PIECE_TYPES.filter((type) => bag.includes(type)).map((type) => [type, bag.split(type).length - 1]);
}
