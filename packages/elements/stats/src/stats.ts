import { nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart, panelStyles } from '@tetris-elements/tetris-ui';
import { compactStats, fullStats, statsStyles } from '@tetris-elements/tetris-ui/stats';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { hostStyles } from './stats.styles.js';

/**
 * The stats panel shows how fast and how cleanly a round is played. It has the pieces a second, the keys a piece,
 * the finesse faults, the attack a minute and the clears by kind. The figures change when a piece locks. It works
 * in a replay too.
 *
 * @tag tetris-stats
 * @attr {'all' | 'compact'} view - `all` shows every figure. `compact` leaves out the clears, and fits a column of 80 pixels.
 * @csspart stats - The panel.
 * @csspart stat - Any figure. Each is also `speed`, `keys`, `faults` or `attack`, and holds a `caption` and a `value`.
 * @csspart clears - The clears by kind.
 */
export class TetrisStats extends GamePart {
  static override styles = [baseStyles, panelStyles, hostStyles, statsStyles];

  @property() view: 'all' | 'compact' = 'all';

  protected readonly link: GameLink = new GameLink(this, { watch: ({ stats, rules }) => [stats, rules] });

  protected override render(): TemplateResult {
    const { context } = this;
    const { state } = this.link;
    // A coordinator that the page wrote itself may keep none.
    if (!state?.stats) return baseBox(context, nothing);
    const show = this.view === 'compact' ? compactStats : fullStats;
    return baseBox(context, show(context.t, state));
  }
}
