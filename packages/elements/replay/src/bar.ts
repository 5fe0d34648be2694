import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { downloadJson } from '@tetris-elements/store/files';
import type { Replay } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { fileButton, iconButton, ICONS } from '@tetris-elements/ui/widgets';
import type { BarView } from './bar-view.js';
import { commentary } from './commentary.js';
import { steps } from './steps.js';
import { timeline } from './timeline.js';

const SPEEDS = [0.5, 1, 2, 4, 8];
const MORE_ICON = 'M5 12h.5M12 12h.5M19 12h.5';

/** The controls of a replay. Without one it is a place to open a file. */
export function bar(view: BarView, t: Translator): TemplateResult {
  const { replay } = view;
  const importLabel = t.msg('Open file', { id: 'replay.import', desc: 'Button that imports a replay' });
  return html`<div class="bar" part="bar">
    ${replay ? [timeline(replay, view, t), commentary(view, t)] : invitation(view, t)}
    <div class="row ${classMap({ more: view.showsMore })}">
      ${replay ? steps(view, t) : nothing}
      <div class="files">
        ${replay ? speedChoice(view, t) : nothing}
        ${fileButton(importLabel, '.json,application/json', view.open)}
        ${replay ? exportButton(replay, t) : nothing}
      </div>
      ${replay ? moreButton(view, t) : nothing}
    </div>
  </div>`;
}

function invitation({ checking }: BarView, { msg }: Translator): TemplateResult {
  const text = checking
    ? msg('Checking the replay …', { id: 'replay.checking', desc: 'Shown while a long replay opens' })
    : msg('Open a replay file to watch a round again.', {
        id: 'replay.empty',
        desc: 'Shown while there is no replay',
      });
  return html`<p class="panel invitation">${text}</p>`;
}

function moreButton({ showsMore, toggleMore }: BarView, { msg }: Translator): TemplateResult {
  const label = msg('Speed and files', {
    id: 'replay.more',
    desc: 'Button that shows more controls in a small window',
  });
  return iconButton('more', label, MORE_ICON, toggleMore, { expanded: showsMore });
}

function speedChoice({ speed, send }: BarView, t: Translator): TemplateResult {
  const label = t.msg('Speed', { id: 'replay.speed', desc: 'How fast a replay plays' });
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const choose = ({ target }: Event): void =>
    send({ type: 'speed', speed: Number((target as HTMLSelectElement).value) });
  const option = (choice: number): TemplateResult =>
    html`<option value=${choice} .selected=${live(choice === speed)}>${t.number(choice)}×</option>`;
  return html`<select part="speed" aria-label=${label} title=${label} @change=${choose}>
    ${speeds.map(option)}
  </select>`;
}

function exportButton(replay: Replay, { msg }: Translator): TemplateResult {
  const name = `tetris-replay-${replay.setup.rules}-${replay.setup.mode}-${replay.result.score}.json`;
  const label = msg('Export', { id: 'replay.export', desc: 'Button that writes a replay to a file' });
  return iconButton('export', label, ICONS.export, () => downloadJson(name, replay));
}
