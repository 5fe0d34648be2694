import { html, type TemplateResult } from 'lit';
import { GameLink } from '@tetris-elements/protocol';
import { GamePart } from '@tetris-elements/tetris-ui';
import { skin } from '@tetris-elements/ui/theme';
import { announcerStyles } from './announcer.styles.js';
import { Narrator } from './narrator.js';

/**
 * Tells a screen reader what happens in the game, and answers the reading keys. It shows nothing and takes no space.
 *
 * @tag tetris-announcer
 */
export class TetrisAnnouncer extends GamePart {
  static override styles = announcerStyles;

  protected readonly link: GameLink = new GameLink(this, {
    watch: () => [],
    onState: () => this.narrator.noticeState(),
    on: {
      'tetris-action': (action) => this.narrator.noticeAction(action),
      'tetris-lock': (lock) => this.narrator.noticeLock(lock),
      'tetris-attack': (attack) => this.narrator.noticeAttack(attack),
      'tetris-over': (result) => this.narrator.noticeEnd(result),
      'tetris-read': ({ topic }) => this.narrator.read(topic),
    },
  });

  private readonly narrator: Narrator = new Narrator(this, this.link);

  /** A screen reader announces changes only in a region that was there before. */
  protected override render(): TemplateResult {
    return skin(
      this.context,
      html`<p aria-live="assertive" aria-atomic="true"></p>
        <p aria-live="polite" aria-atomic="true"></p>`,
    );
  }
}
