import { nothing, type TemplateResult } from 'lit';
import { GameLink, isRunning } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { iconButton } from '@tetris-elements/ui/widgets';
import { SoundEffects } from './sound-effects.js';
import { soundStyles } from './sound.styles.js';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const SOUNDING_ICON = `${SPEAKER}M16 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12`;
const MUTED_ICON = `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`;

/**
 * Plays the music, the effects and the cues, all synthesized. While a round runs, it shows the mute button.
 *
 * @tag tetris-sound
 * @csspart button - The mute button. It is also `mute`.
 */
export class TetrisSound extends GamePart {
  static override styles = [baseStyles, soundStyles];

  private readonly effects = new SoundEffects();

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, settings }) => [status, settings.muted],
    onState: () => this.effects.update(this.link.game),
    on: {
      'tetris-action': (action) => this.effects.handleAction(action),
      'tetris-lock': (lock) => this.effects.handleLock(lock),
      'tetris-attack': (attack) => this.effects.handleAttack(attack),
      'tetris-over': (result) => this.effects.handleEnd(result),
    },
  });

  protected override render(): TemplateResult {
    const { state } = this.link;
    return baseBox(this.context, state && isRunning(state) ? this.muteButton(state.settings.muted) : nothing);
  }

  private muteButton(muted: boolean): TemplateResult {
    const { msg } = this.context.t;
    const label = muted
      ? msg('Turn sound on', { id: 'sound.unmute', desc: 'Button that ends the silence' })
      : msg('Turn sound off', { id: 'sound.mute', desc: 'Button that silences the game' });
    const toggle = (): void => this.link.send({ type: 'configure', settings: { muted: !muted } });
    return iconButton('mute', label, muted ? MUTED_ICON : SOUNDING_ICON, toggle);
  }
}
