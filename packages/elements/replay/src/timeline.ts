import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Replay } from '@tetris-elements/formats';
import { formatDuration, str, type Translator } from '@tetris-elements/i18n';
import { actionNames } from '@tetris-elements/tetris-ui/names';
import { changing, icon, ICONS } from '@tetris-elements/ui/widgets';
import type { BarView } from './bar-view.js';
import { marks } from './marks.js';

const AGAIN_ICON = 'M4 4v5h5M4.5 9a8 8 0 1 1-.2 5';

/** The button that plays and pauses, the slider with its marks, and the time. The slider counts whole seconds. */
export function timeline({ result }: Replay, view: BarView, t: Translator): TemplateResult {
  const { moves, status, elapsed, send } = view;
  const now = formatDuration(elapsed);
  const length = formatDuration(result.elapsed);
  const label = t.msg('Position', { id: 'replay.seek', desc: 'Slider that moves through a replay' });
  const position = t.msg(str`${now} of ${length}`, { id: 'replay.position', desc: 'Time played and length' });
  const lastSecond = Math.max(1, Math.ceil(result.elapsed / 1000));
  const second = status === 'over' ? lastSecond : Math.floor(elapsed / 1000);
  const seek = ({ target }: Event): void =>
    send({ type: 'seek', time: (target as HTMLInputElement).valueAsNumber * 1000 });
  return html`<div class="timeline" dir="ltr">
    ${toggleButton(view, t)}
    <div class="track">
      ${guard([moves], () => marks(moves, lastSecond * 1000))}<input
        type="range"
        part="seek"
        aria-label=${label}
        aria-valuetext=${position}
        aria-describedby="legend"
        max=${lastSecond}
        .value=${live(String(second))}
        @input=${seek}
      />
    </div>
    <p class="time" part="time" aria-hidden="true">
      <b>${changing(now)}</b> <span>/ ${changing(length)}</span>
    </p>
  </div>`;
}

function toggleButton({ status, send }: BarView, t: Translator): TemplateResult {
  const button = (type: 'start' | 'pause' | 'resume', label: string, path: string): TemplateResult =>
    html`<button
      class="primary"
      part="button toggle"
      aria-label=${label}
      title=${label}
      @click=${() => send({ type })}
    >
      ${icon(path)}
    </button>`;
  if (status === 'playing') return button('pause', actionNames(t).pause, ICONS.pause);
  const play = t.msg('Play', { id: 'replay.play', desc: 'Button that plays a replay' });
  if (status === 'paused') return button('resume', play, ICONS.play);
  return button('start', play, status === 'over' ? AGAIN_ICON : ICONS.play);
}
