import { css, html, type TemplateResult } from 'lit';
import { GamePart } from '@tetris-elements/part/part';
import { GameLink, isRunning } from '@tetris-elements/protocol';
import { Lazy } from '@tetris-elements/ui/lazy';
import type { Narrator } from './narrator.js';

/**
 * Tells a screen reader what happens in the game, and answers the reading keys. It shows nothing and takes no space.
 *
 * @tag tetris-announcer
 */
export class TetrisAnnouncer extends GamePart {
  // Screen readers may skip a box with no size. Containment keeps a new sentence from laying out the page.
  static override styles = css`
    :host(:not([hidden])) {
      display: contents;
    }

    .skin {
      position: fixed;
      inset: 0;
      width: 1px;
      height: 1px;
      contain: strict;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  `;

  private readonly narration = new Lazy(this, () => import('./narrator.js'));
  private narrator?: Narrator;

  protected readonly link: GameLink = new GameLink(this, {
    watch: () => [],
    onState: (state) => {
      if (this.narrator || (state && isRunning(state))) this.tell((narrator) => narrator.noticeState());
    },
    on: {
      'tetris-action': (action) => this.tell((narrator) => narrator.noticeAction(action)),
      'tetris-lock': (lock) => this.tell((narrator) => narrator.noticeLock(lock)),
      'tetris-over': (result) => this.tell((narrator) => narrator.noticeEnd(result)),
      'tetris-read': ({ topic }) => this.tell((narrator) => narrator.read(topic)),
    },
  });

  /** A screen reader announces changes only in a region that was there before. */
  protected content(): TemplateResult {
    return html`<p aria-live="assertive" aria-atomic="true"></p>
      <p aria-live="polite" aria-atomic="true"></p>`;
  }

  /** What happens while the narrator is loading waits for it, in order. */
  private tell(report: (narrator: Narrator) => void): void {
    if (this.narrator) return report(this.narrator);
    void this.narration
      .load()
      .then(
        (module) => module && report((this.narrator ??= new module.Narrator(this.link, this.renderRoot))),
      );
  }
}
