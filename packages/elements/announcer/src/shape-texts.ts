import { str, type Translator } from '@tetris-elements/i18n';
import type { PieceState, PieceType } from '@tetris-elements/protocol';

/** How a piece is turned. A T, J or L is heavy on the side of its bar, and a J or L also at the end with its hook. */
interface Balance {
  readonly lying: boolean;
  readonly heavyLeft: boolean;
  readonly heavyTop: boolean;
}

/** The piece and how it is turned. No two of the 19 shapes have the same text, even without the letter. */
export function shapeText({ type, cells }: Pick<PieceState, 'type' | 'cells'>, t: Translator): string {
  const { msg } = t;
  const balance = balanceOf(cells);
  if (type === 'O') return msg('O square.', { id: 'say.square', desc: 'The O piece' });
  if (type === 'T') return pointText(balance, t);
  const direction = balance.lying
    ? msg(str`${type} lying`, { id: 'say.lying', desc: 'A piece, by its letter, that is wider than high' })
    : msg(str`${type} standing`, {
        id: 'say.standing',
        desc: 'A piece, by its letter, that is higher than wide',
      });
  if (type === 'I') return `${direction}.`;
  if (type === 'J' || type === 'L') return hookText(direction, balance, t);
  return (type === 'Z') === balance.lying
    ? msg(str`${direction}, left side higher.`, {
        id: 'say.step-left',
        desc: 'After "Z lying" or "S standing"',
      })
    : msg(str`${direction}, right side higher.`, {
        id: 'say.step-right',
        desc: 'After "S lying" or "Z standing"',
      });
}

function balanceOf(cells: PieceState['cells']): Balance {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const extent = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
  const isNearerStart = (values: number[]): boolean =>
    mean(values) < Math.min(...values) + extent(values) / 2;
  return { lying: extent(xs) > extent(ys), heavyLeft: isNearerStart(xs), heavyTop: isNearerStart(ys) };
}

function pointText({ lying, heavyLeft, heavyTop }: Balance, { msg }: Translator): string {
  if (lying) {
    return heavyTop
      ? msg('T pointing down.', { id: 'say.point-down', desc: 'Where the middle block of the T sticks out' })
      : msg('T pointing up.', { id: 'say.point-up', desc: 'Where the middle block of the T sticks out' });
  }
  return heavyLeft
    ? msg('T pointing right.', { id: 'say.point-right', desc: 'Where the middle block of the T sticks out' })
    : msg('T pointing left.', { id: 'say.point-left', desc: 'Where the middle block of the T sticks out' });
}

/** The hook is at the heavy end of the bar, and sticks out to its light side. */
function hookText(direction: string, { lying, heavyLeft, heavyTop }: Balance, { msg }: Translator): string {
  const isLeft = lying ? heavyLeft : !heavyLeft;
  const isTop = lying ? !heavyTop : heavyTop;
  if (isTop) {
    return isLeft
      ? msg(str`${direction}, hook top left.`, {
          id: 'say.hook-top-left',
          desc: 'After "J lying" and the like',
        })
      : msg(str`${direction}, hook top right.`, {
          id: 'say.hook-top-right',
          desc: 'After "L lying" and the like',
        });
  }
  return isLeft
    ? msg(str`${direction}, hook bottom left.`, {
        id: 'say.hook-bottom-left',
        desc: 'After "L lying" and the like',
      })
    : msg(str`${direction}, hook bottom right.`, {
        id: 'say.hook-bottom-right',
        desc: 'After "J lying" and the like',
      });
}

/** Describes the shape of a piece to a player who has never seen the letters. */
export function pictureText(type: PieceType, { msg }: Translator): string {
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
