import { LazyPart } from '@tetris-elements/part/lazy-part';
import { GameLink } from '@tetris-elements/protocol';

/**
 * The next pieces and, where the rules have hold, the held one.
 *
 * @tag tetris-preview
 * @csspart next - The panel of the next pieces.
 * @csspart hold - The panel of the held piece.
 * @csspart caption - A panel's caption.
 * @csspart block - Any block. Each is also `block-i`, `block-o` and so on.
 */
export class TetrisPreview extends LazyPart {
  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ rules, next, hold, holdUsed, settings }) => [rules, next, hold, holdUsed, settings.marks],
  });

  protected readonly importView = () => import('./panels.js');
}
