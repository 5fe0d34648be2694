import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { formatDuration, str } from '@tetris-elements/i18n';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { dynamicText, icon, ICONS } from '@tetris-elements/ui/widgets';
import { sendCommand, type BarView } from './bar-view.js';
import { legend, marks } from './marks.js';
import { pieceNote } from './piece-note.js';
import { timelineStyles } from './timeline.styles.js';

/**
 * The button that plays and pauses, the slider with its marks, the time, and below them the legend or a note.
 *
 * @element tetris-replay-timeline
 */
class ReplayTimeline extends InternalElement {
  static override styles = [InternalElement.styles, timelineStyles];

  /** It must have a replay. */
  @property({ attribute: false }) view!: BarView;

  protected override render(): TemplateResult {
    const { t } = this;
    const { replay, moves, status, seconds } = this.view;
    const now = formatDuration(seconds * 1000);
    const length = formatDuration(replay!.result.elapsed);
    const label = t.msg('Position', { id: 'replay.seek', desc: 'Slider that moves through a replay' });
    const position = t.msg(str`${now} of ${length}`, {
      id: 'replay.position',
      desc: 'Time played and length',
    });
    const lastSecond = Math.max(1, Math.ceil(replay!.result.elapsed / 1000));
    const seek = ({ target }: Event): void =>
      sendCommand(this, { type: 'seek', time: (target as HTMLInputElement).valueAsNumber * 1000 });
    return html`<div class="timeline" dir="ltr">
        ${this.renderToggle()}
        <div class="track">
          ${guard([moves], () => marks(moves, lastSecond * 1000))}<input
            type="range"
            part="seek"
            aria-label=${label}
            aria-valuetext=${position}
            aria-describedby="legend"
            max=${lastSecond}
            .value=${live(String(status === 'over' ? lastSecond : seconds))}
            @input=${seek}
          />
        </div>
        <p class="time" part="time" aria-hidden="true">
          <b>${dynamicText(now)}</b> <span>/ ${dynamicText(length)}</span>
        </p>
      </div>
      ${this.renderCommentary()}`;
  }

  private renderToggle(): TemplateResult {
    const { t } = this;
    const { status } = this.view;
    const button = (type: 'start' | 'pause' | 'resume', label: string, path: string): TemplateResult =>
      html`<button
        class="primary"
        part="button toggle"
        aria-label=${label}
        title=${label}
        @click=${() => sendCommand(this, { type })}
      >
        ${icon(path)}
      </button>`;
    if (status === 'playing') return button('pause', actionNames(t).pause, ICONS.pause);
    const play = t.msg('Play', { id: 'replay.play', desc: 'Button that plays a replay' });
    if (status === 'paused') return button('resume', play, ICONS.play);
    return button('start', play, status === 'over' ? ICONS.again : ICONS.play);
  }

  /** The note on the piece replaces the legend only in a pause, because during play nobody could read it. */
  private renderCommentary(): TemplateResult {
    const { t } = this;
    const { moves, locked, status } = this.view;
    const hasNote = status === 'paused' && locked < moves.length;
    return html`<div class="commentary ${classMap({ 'with-note': hasNote })}" part="commentary">
      ${guard([moves, t], () => legend(moves, t))}
      <div class="note" part="note" role="status">${hasNote ? pieceNote(moves, locked, t) : nothing}</div>
    </div>`;
  }
}

define('tetris-replay-timeline', ReplayTimeline);
