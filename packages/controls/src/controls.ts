import type { PropertyDeclarations } from 'lit';
import { LazyPart } from '@tetris-elements/part/lazy-part';
import { GameLink } from '@tetris-elements/protocol';

/**
 * Buttons for every action, and one that starts and pauses. They can be held, with a mouse or several fingers.
 *
 * @tag tetris-controls
 * @attr {'all' | 'pad'} view - `pad` leaves out the button that starts and pauses.
 * @csspart button - Any button. Each also has its action's name, such as `left`, or `toggle` for start and pause.
 * @csspart key - The name of a button's key.
 */
export class TetrisControls extends LazyPart {
  static override properties: PropertyDeclarations = { view: {} };

  view: 'all' | 'pad' = 'all';

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, rules, keyboard, settings }) => [status, rules, keyboard, settings.keys],
  });

  protected readonly importView = () => import('./buttons.js');
}
