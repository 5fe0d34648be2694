import { nothing, type TemplateResult } from 'lit';
import { GameLink, isRunning, type Coordinator } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import {
  attribute,
  readAttribute,
  removeEarlyProperties,
  type CheckedAttributes,
} from '@tetris-elements/ui/element';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { iconButton } from '@tetris-elements/ui/widgets';
import { AudioController } from './audio-controller.js';
import { SoundEffects } from './sound-effects.js';
import { soundUrls, type SoundUrls } from './sound-urls.js';
import { soundStyles } from './sound.styles.js';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const SOUNDING_ICON = `${SPEAKER}M16 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12`;
const MUTED_ICON = `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`;

/**
 * The sound element plays the game's music and sound effects. During a round it shows the mute button. Our own
 * sounds are synthesized, and a page can replace them with its files. The page's music is streamed. Its effects are
 * loaded when they could first be heard, and ours play until they have arrived. A muted game loads nothing. If a
 * file fails, or does not arrive within 10 seconds, our sound plays instead, and the game raises `tetris-error`
 * once with the code `invalid-sound`.
 *
 * @tag tetris-sound
 * @attr {string} sounds - A JSON object from an effect's name, or `music`, to the URL of the file that replaces ours. Without it, that of the app or lesson applies. A change applies at once, also during a round.
 * @csspart button - The mute button. It is also `mute`.
 */
export class TetrisSound extends GamePart {
  static override styles = [baseStyles, soundStyles];

  /** @internal */
  static checkedAttributes: CheckedAttributes = {};

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'sounds'];
  }

  @attribute(soundUrls) sounds!: SoundUrls | null;

  /** @internal */
  readonly attributeValues: Record<string, unknown> = {};

  private readonly earlyProperties = removeEarlyProperties(this);
  private readonly audio = new AudioController((code, message) => this.link.game?.report(code, message));
  private readonly effects = new SoundEffects(this.audio);
  private readonly gameObserver = new MutationObserver(() => this.readSounds());
  private observedGame: Coordinator | null = null;
  /** The game reports it, so it waits until there is one. */
  private attributeError?: string;

  protected readonly link: GameLink = new GameLink(this, {
    watch: ({ status, settings }) => [status, settings.muted],
    onState: () => this.handleState(),
    on: {
      'tetris-action': (action) => this.effects.handleAction(action),
      'tetris-lock': (lock) => this.effects.handleLock(lock),
      'tetris-attack': (attack) => this.effects.handleAttack(attack),
      'tetris-over': (result) => this.effects.handleEnd(result),
    },
  });

  override connectedCallback(): void {
    Object.assign(this, Object.fromEntries(this.earlyProperties.splice(0)));
    super.connectedCallback();
  }

  override attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    super.attributeChangedCallback(name, before, text);
    if (name !== 'sounds' || before === text) return;
    this.attributeError = readAttribute(this, name, text);
    this.readSounds();
  }

  protected override render(): TemplateResult {
    const { state } = this.link;
    return baseBox(this.context, state && isRunning(state) ? this.muteButton(state.settings.muted) : nothing);
  }

  private handleState(): void {
    const { game } = this.link;
    if (game !== this.observedGame) {
      this.observedGame = game;
      this.gameObserver.disconnect();
      if (game) this.gameObserver.observe(game, { attributeFilter: ['sounds'] });
    }
    this.readSounds();
    // The page's listener for an error may have removed the game.
    this.effects.update(this.link.game);
  }

  private readSounds(): void {
    const game: (Coordinator & { readonly sounds?: SoundUrls | null }) | null = this.link.game;
    if (!game) return;
    const error = this.attributeError;
    this.attributeError = undefined;
    this.audio.pageSounds.use(this.sounds ?? game.sounds ?? null, this.baseURI);
    if (error) game.report('invalid-attribute', error);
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
