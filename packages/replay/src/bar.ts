import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { MODES } from '@tetris-elements/engine';
import { downloadJson } from '@tetris-elements/files';
import type { Replay } from '@tetris-elements/formats';
import { formatDuration, str, type Translator } from '@tetris-elements/i18n';
import { actionNames, fileProblemText } from '@tetris-elements/tetris-ui/names';
import { changing, fileButton, icon, iconButton, ICONS } from '@tetris-elements/ui/widgets';
import { legend, marks } from './marks.js';
import { pieceNote } from './piece-note.js';
import { stepByKey, steps } from './steps.js';
import type { View } from './view.js';

const SPEEDS = [0.5, 1, 2, 4, 8];
const MORE_ICON = 'M5 12h.5M12 12h.5M19 12h.5';
const AGAIN_ICON = 'M4 4v5h5M4.5 9a8 8 0 1 1-.2 5';

/** The parts, and under them the controls. Without a replay it is a place to open one. */
export function bar(view: View, t: Translator): TemplateResult {
  const { replay, problem } = view;
  const invitation = view.checking
    ? t.msg('Checking the replay …', { id: 'replay.checking', desc: 'Shown while a long replay opens' })
    : t.msg('Open a replay file to watch a round again.', {
        id: 'replay.empty',
        desc: 'Shown while there is no replay',
      });
  const importLabel = t.msg('Open file', { id: 'replay.import', desc: 'Button that imports a replay' });
  return html`<div
    class="player ${classMap({ framed: view.framed, troubled: !!problem, loaded: !!replay, match: !!replay && MODES[replay.setup.mode].match })}"
    @keydown=${(event: KeyboardEvent) => stepByKey(event, view)}
  >
    <p class="message" part="message" role="alert">
      ${problem ? changing(fileProblemText(problem, t)) : nothing}
    </p>
    <div class="stage" part="stage" ?hidden=${!replay}><slot></slot></div>
    <div class="bar" part="bar">
      ${replay ? timeline(replay, view, t) : html`<p class="panel invitation">${invitation}</p>`}
      ${replay ? commentary(view, t) : nothing}
      <div class="row ${classMap({ more: view.showsMore })}">
        ${replay ? steps(view, t) : nothing}
        <div class="files">
          ${replay ? speedChoice(view, t) : nothing}
          ${fileButton(importLabel, '.json,application/json', view.open)}
          ${replay ? exportButton(replay, t) : nothing}
        </div>
        ${replay ? moreButton(view, t) : nothing}
      </div>
    </div>
  </div>`;
}

/** The legend, and in its place the note on the piece while the replay stands still: during play nobody could read it. */
function commentary({ moves, locked, status }: View, t: Translator): TemplateResult {
  const hasNote = status === 'paused' && locked < moves.length;
  return html`<div class="commentary ${classMap({ noting: hasNote })}" part="commentary">
    ${guard([moves, t], () => legend(moves, t))}
    <div class="note" part="note" role="status">${hasNote ? pieceNote(moves, locked, t) : nothing}</div>
  </div>`;
}

function moreButton({ showsMore, toggleMore }: View, { msg }: Translator): TemplateResult {
  const label = msg('Speed and files', {
    id: 'replay.more',
    desc: 'Button that shows more controls in a small window',
  });
  return html`<button
    class="quiet"
    part="button more"
    aria-label=${label}
    title=${label}
    aria-expanded=${showsMore}
    @click=${toggleMore}
  >
    ${icon(MORE_ICON)}
  </button>`;
}

function timeline({ result }: Replay, { moves, status, elapsed, send }: View, t: Translator): TemplateResult {
  const playing = status === 'playing';
  const type = playing ? 'pause' : status === 'paused' ? 'resume' : 'start';
  const label = playing
    ? actionNames(t).pause
    : t.msg('Play', { id: 'replay.play', desc: 'Button that plays a replay' });
  const now = formatDuration(elapsed);
  const length = formatDuration(result.elapsed);
  const end = Math.max(1, Math.ceil(result.elapsed / 1000));
  const place = status === 'over' ? end : Math.floor(elapsed / 1000);
  const seek = ({ target }: Event): void =>
    send({ type: 'seek', time: (target as HTMLInputElement).valueAsNumber * 1000 });
  return html`<div class="timeline" dir="ltr">
    <button
      class="primary"
      part="button toggle"
      aria-label=${label}
      title=${label}
      @click=${() => send({ type })}
    >
      ${icon(playing ? ICONS.pause : status === 'over' ? AGAIN_ICON : ICONS.play)}
    </button>
    <div class="track">
      ${guard([moves], () => marks(moves, end * 1000))}<input
        type="range"
        part="seek"
        aria-label=${t.msg('Position', { id: 'replay.seek', desc: 'Slider that moves through a replay' })}
        aria-valuetext=${t.msg(str`${now} of ${length}`, { id: 'replay.position', desc: 'Time played and length' })}
        aria-describedby="legend"
        max=${end}
        .value=${live(String(place))}
        @input=${seek}
      />
    </div>
    <p class="time" part="time" aria-hidden="true">
      <b>${changing(now)}</b> <span>/ ${changing(length)}</span>
    </p>
  </div>`;
}

function speedChoice({ speed, send }: View, t: Translator): TemplateResult {
  const label = t.msg('Speed', { id: 'replay.speed', desc: 'How fast a replay plays' });
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const choose = ({ target }: Event): void =>
    send({ type: 'speed', speed: Number((target as HTMLSelectElement).value) });
  return html`<select part="speed" aria-label=${label} title=${label} @change=${choose}>
    ${speeds.map((choice) => html`<option value=${choice} .selected=${live(choice === speed)}>${t.number(choice)}×</option>`)}
  </select>`;
}

function exportButton(replay: Replay, { msg }: Translator): TemplateResult {
  const name = `tetris-replay-${replay.setup.rules}-${replay.setup.mode}-${replay.result.score}.json`;
  const label = msg('Export', { id: 'replay.export', desc: 'Button that writes a replay to a file' });
  return iconButton('export', label, ICONS.export, () => downloadJson(name, replay));
}
