import { str, type Translator } from '@tetris-elements/i18n';
import type { PieceState, PieceType } from '@tetris-elements/protocol';

/** The piece and how it is turned. No two of the 19 shapes share their words, even without the letter. */
export function shapeWords({ type, cells }: Pick<PieceState, 'type' | 'cells'>, { msg }: Translator): string {
  // In half cells from the middle of the piece's box: left and top are negative.
  const [xs, ys] = [0, 1].map((axis) => {
    const values = cells.map((cell) => cell[axis]!);
    return values.map((value) => 2 * value - Math.min(...values) - Math.max(...values));
  }) as [number[], number[]];
  const sum = (values: number[]): number => values.reduce((total, value) => total + value);
  const lying = Math.max(...xs) > Math.max(...ys);
  const posture = lying
    ? msg(str`${type} lying`, { id: 'say.lying', desc: 'A piece, by its letter, that is wider than high' })
    : msg(str`${type} standing`, {
        id: 'say.standing',
        desc: 'A piece, by its letter, that is higher than wide',
      });

  // The one block that sticks out of a bar of three lies opposite the piece's weight.
  const outLeft = sum(xs) > 0;
  const outUp = sum(ys) > 0;
  switch (type) {
    case 'I':
      return `${posture}.`;
    case 'O':
      return msg('O square.', { id: 'say.square', desc: 'The O piece' });
    case 'T':
      if (lying) {
        return outUp
          ? msg('T pointing up.', { id: 'say.point-up', desc: 'Where the middle block of the T sticks out' })
          : msg('T pointing down.', {
              id: 'say.point-down',
              desc: 'Where the middle block of the T sticks out',
            });
      }
      return outLeft
        ? msg('T pointing left.', {
            id: 'say.point-left',
            desc: 'Where the middle block of the T sticks out',
          })
        : msg('T pointing right.', {
            id: 'say.point-right',
            desc: 'Where the middle block of the T sticks out',
          });
    case 'S':
    case 'Z':
      return (type === 'Z') === lying
        ? msg(str`${posture}, left side higher.`, {
            id: 'say.step-left',
            desc: 'After "Z lying" or "S standing"',
          })
        : msg(str`${posture}, right side higher.`, {
            id: 'say.step-right',
            desc: 'After "S lying" or "Z standing"',
          });
    default: {
      // Along the bar it is the other way round: the hook weighs its own end down.
      const left = lying ? !outLeft : outLeft;
      const top = lying ? outUp : !outUp;
      if (top) {
        return left
          ? msg(str`${posture}, hook top left.`, {
              id: 'say.hook-top-left',
              desc: 'After "J lying" and the like',
            })
          : msg(str`${posture}, hook top right.`, {
              id: 'say.hook-top-right',
              desc: 'After "L lying" and the like',
            });
      }
      return left
        ? msg(str`${posture}, hook bottom left.`, {
            id: 'say.hook-bottom-left',
            desc: 'After "L lying" and the like',
          })
        : msg(str`${posture}, hook bottom right.`, {
            id: 'say.hook-bottom-right',
            desc: 'After "J lying" and the like',
          });
    }
  }
}

/** For a player who has never seen the letters. */
export function pictureWords(type: PieceType, { msg }: Translator): string {
  switch (type) {
    case 'I':
      return msg('It is a bar of four blocks.', { id: 'say.picture-i', desc: 'Explains the I piece' });
    case 'O':
      return msg('It is two blocks wide and two high.', {
        id: 'say.picture-o',
        desc: 'Explains the O piece',
      });
    case 'T':
      return msg('It is a bar of three blocks with a point in the middle.', {
        id: 'say.picture-t',
        desc: 'Explains the T piece',
      });
    case 'S':
    case 'Z':
      return msg('It is two pairs of blocks that make a step.', {
        id: 'say.picture-s',
        desc: 'Explains the S and Z pieces',
      });
    default:
      return msg('It is a bar of three blocks with a hook at one end.', {
        id: 'say.picture-l',
        desc: 'Explains the J and L pieces',
      });
  }
}
