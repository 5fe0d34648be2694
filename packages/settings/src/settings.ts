import { LazyPart } from '@tetris-elements/part/lazy-part';
import { GameLink } from '@tetris-elements/protocol';

/**
 * The player's settings. A change applies at once and is kept by the game.
 *
 * @tag tetris-settings
 * @csspart form - The box around the groups.
 * @csspart group - Any group. Each is also `look`, `round`, `field`, `sound`, `steering`, `reader` or `computer`.
 * @csspart heading - A group's heading.
 * @csspart row - Any row. Each also has the name of its setting, such as `theme` or `startLevel`.
 * @csspart button - Any button. A key's is also `key`, and the one that resets is `reset`.
 * @csspart warning - The notice that the settings cannot be kept.
 * @csspart dialog - Any dialog.
 */
export class TetrisSettings extends LazyPart {
  protected readonly link: GameLink = new GameLink(this, { watch: (state) => [state.settings, state.fixed] });

  protected readonly importView = () => import('./form.js');
}
