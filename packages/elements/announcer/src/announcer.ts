import { html, type TemplateResult } from 'lit';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { baseBox } from '@tetris-elements/ui/theme';
import { announcerStyles } from './announcer.styles.js';
import { SpeechController } from './speech-controller.js';

/**
 * The announcer tells a screen reader what happens in the game. It describes the piece once the player has made no
 * input for 200 ms, and it answers the reading keys. A piece that only falls is not described again. The announcer
 * is invisible and takes no space. `<tetris-app>` includes one; add one yourself if you arrange the parts.
 *
 * @tag tetris-announcer
 */
export class TetrisAnnouncer extends GamePart {
  static override styles = announcerStyles;

  protected readonly link: GameLink = new GameLink(this, {
    watch: () => [],
    onState: () => this.speech.handleState(),
    on: {
      'tetris-action': (action) => this.speech.handleAction(action),
      'tetris-lock': (lock) => this.speech.handleLock(lock),
      'tetris-attack': (attack) => this.speech.handleAttack(attack),
      'tetris-over': (result) => this.speech.handleEnd(result),
      'tetris-read': ({ topic }) => this.speech.read(topic),
    },
  });

  private readonly speech: SpeechController = new SpeechController(this, this.link);

  /** A screen reader announces changes only in a region that was there before. */
  protected override render(): TemplateResult {
    return baseBox(
      this.context,
      html`<p aria-live="assertive" aria-atomic="true"></p>
        <p aria-live="polite" aria-atomic="true"></p>`,
    );
  }
}
