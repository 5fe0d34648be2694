import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { downloadJson } from '@tetris-elements/store/files';
import type { Replay } from '@tetris-elements/formats';
import { InternalElement } from '@tetris-elements/ui/element';
import { define } from '@tetris-elements/ui/page';
import { fileButton, icon, iconButton, ICONS } from '@tetris-elements/ui/widgets';
import { sendCommand, type BarView } from './bar-view.js';
import { barStyles } from './bar.styles.js';
import { nextFault } from './piece-times.js';
import './timeline.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

const BAR_ICONS = {
  previous: 'M6 5v14M18 5l-8 7 8 7',
  next: 'M18 5v14M6 5l8 7-8 7',
  'next-fault': 'M8 6l6 12H2zM17 7l5 5-5 5',
  playFrom: 'M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7M6 12h4M8 10v4M16 12h.5',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
};

/**
 * The controls of a replay. Without a replay it only offers to open a file. It sends commands, and the events
 * `open-file` and `play-from`.
 *
 * @element tetris-replay-bar
 */
class ReplayBar extends InternalElement {
  static override styles = [InternalElement.styles, barStyles];

  @property({ attribute: false }) view!: BarView;
  /** Whether "Play from here" is offered. */
  @property({ attribute: false }) playable = false;

  /** Where there is room for only one row, whether it has the speed and the files in place of the steps. */
  @state() private showsMore = false;

  protected override render(): TemplateResult {
    const { view, t } = this;
    const { replay } = view;
    const importLabel = t.msg('Open file', { id: 'replay.import', desc: 'Button that imports a replay' });
    const openFile = (detail: File): unknown => this.dispatchEvent(new CustomEvent('open-file', { detail }));
    return html`${
        replay
          ? html`<tetris-replay-timeline .context=${this.context} .view=${view}></tetris-replay-timeline>`
          : this.renderEmptyNote()
      }
      <div class="row ${classMap({ loaded: replay !== null, more: this.showsMore })}">
        ${replay ? this.renderSteps() : nothing}
        <div class="files">
          ${replay ? this.renderSpeed() : nothing}
          ${fileButton(importLabel, '.json,application/json', openFile)}
          ${replay ? this.renderExport(replay) : nothing}
        </div>
        ${replay ? this.renderMore() : nothing}
      </div>`;
  }

  private renderEmptyNote(): TemplateResult {
    const { msg } = this.t;
    const text = this.view.checking
      ? msg('Checking the replay …', { id: 'replay.checking', desc: 'Shown while a long replay opens' })
      : msg('Open a replay file to watch a round again.', {
          id: 'replay.empty',
          desc: 'Shown while there is no replay',
        });
    return html`<p class="panel empty">${text}</p>`;
  }

  private renderSteps(): TemplateResult {
    const { moves, locked, status } = this.view;
    const { msg } = this.t;
    const previous = msg('Previous piece', {
      id: 'replay.previous',
      desc: 'Button that steps back in a replay',
    });
    const next = msg('Next piece', { id: 'replay.next', desc: 'Button that steps on in a replay' });
    const toFault = msg('Next fault', {
      id: 'replay.next-fault',
      desc: 'Button that jumps to a finesse fault',
    });
    const fault = nextFault(moves, locked);
    return html`<div class="steps">
      <div class="stepping" dir="ltr">
        ${this.renderStep('previous', previous, -1)}
        ${this.renderStep('next', next, status === 'over' ? null : 1)}
        ${this.renderStep('next-fault', toFault, fault < 0 ? null : fault - locked)}
      </div>
      ${this.playable ? this.renderPlayFrom() : nothing}
    </div>`;
  }

  /** @param pieces How far the button steps. Null disables it. */
  private renderStep(part: keyof typeof BAR_ICONS, label: string, pieces: number | null): TemplateResult {
    return html`<button
      part="button ${part}"
      aria-label=${label}
      title=${label}
      aria-disabled=${pieces === null ? 'true' : nothing}
      data-every-press
      @click=${() => pieces !== null && sendCommand(this, { type: 'step', pieces })}
    >
      ${icon(BAR_ICONS[part])}
    </button>`;
  }

  private renderPlayFrom(): TemplateResult {
    const label = this.t.msg('Play from here', {
      id: 'replay.play-from',
      desc: 'Button that takes over a replay’s round',
    });
    return html`<button
      part="button play-from"
      aria-label=${label}
      title=${label}
      aria-disabled=${this.view.status === 'over' ? 'true' : nothing}
      @click=${() => this.dispatchEvent(new Event('play-from'))}
    >
      ${icon(BAR_ICONS.playFrom)}<span>${label}</span>
    </button>`;
  }

  private renderSpeed(): TemplateResult {
    const { t } = this;
    const { speed } = this.view;
    const label = t.msg('Speed', { id: 'replay.speed', desc: 'How fast a replay plays' });
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    const choose = ({ target }: Event): void =>
      sendCommand(this, { type: 'speed', speed: Number((target as HTMLSelectElement).value) });
    const option = (choice: number): TemplateResult =>
      html`<option value=${choice} .selected=${live(choice === speed)}>${t.number(choice)}×</option>`;
    return html`<select part="speed" aria-label=${label} title=${label} @change=${choose}>
      ${speeds.map(option)}
    </select>`;
  }

  private renderExport(replay: Replay): TemplateResult {
    const name = `tetris-replay-${replay.setup.rules}-${replay.setup.mode}-${replay.result.score}.json`;
    const label = this.t.msg('Export', {
      id: 'replay.export',
      desc: 'Button that writes a replay to a file',
    });
    return iconButton('export', label, ICONS.export, () => downloadJson(name, replay));
  }

  private renderMore(): TemplateResult {
    const label = this.t.msg('Speed and files', {
      id: 'replay.more',
      desc: 'Button that shows more controls in a small window',
    });
    const toggle = (): unknown => (this.showsMore = !this.showsMore);
    return iconButton('more', label, BAR_ICONS.more, toggle, { expanded: this.showsMore });
  }
}

define('tetris-replay-bar', ReplayBar);
