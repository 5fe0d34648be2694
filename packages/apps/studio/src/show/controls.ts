// What the teacher can do: the keys, the buttons and the help that lists them.
import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import type { KeyLabels } from '@tetris-elements/tetris-ui/names';
import { icon, iconButton, ICONS, menuNames } from '@tetris-elements/ui/widgets';

/** By `KeyboardEvent.key`. A presenter remote sends PageDown, PageUp, a full stop or B, and F5. */
const KEYS = {
  next: [' ', 'ArrowRight', 'PageDown', 'Enter'],
  back: ['ArrowLeft', 'PageUp', 'Backspace'],
  pause: ['p', 'b', '.'],
  faster: ['ArrowUp', '+', '='],
  slower: ['ArrowDown', '-'],
  start: ['Home'],
  end: ['End'],
  fullScreen: ['f', 'F5'],
  help: ['?', 'h'],
  close: ['Escape'],
};

export type Command = keyof typeof KEYS;

export function commandFor({ key }: KeyboardEvent): Command | undefined {
  const name = key.length === 1 ? key.toLowerCase() : key;
  return (Object.keys(KEYS) as Command[]).find((command) => KEYS[command].includes(name));
}

const COMMAND_ICONS = {
  next: ICONS.next,
  back: ICONS.previous,
  pause: ICONS.pause,
  faster: 'M5 12h14M12 5v14',
  slower: 'M5 12h14',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  help: 'M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19.5v.1',
  close: ICONS.close,
};

function commandNames(t: Translator): Record<Command, string> {
  const { msg } = t;
  return {
    next: msg('Next', { id: 'studio.show.next', desc: 'Button that goes on in the show' }),
    back: msg('Back', { id: 'studio.show.back', desc: 'Button that goes to the scene before' }),
    pause: msg('Pause or continue', { id: 'studio.show.pause', desc: 'Button in the show' }),
    faster: msg('Faster', { id: 'studio.show.faster', desc: 'Button in the show' }),
    slower: msg('Slower', { id: 'studio.show.slower', desc: 'Button in the show' }),
    start: msg('To the title card', { id: 'studio.show.start', desc: 'What a key of the show does' }),
    end: msg('To the podium, and from there to the table', {
      id: 'studio.show.end',
      desc: 'What a key of the show does',
    }),
    fullScreen: msg('Full screen', { id: 'app.full-screen', desc: 'Button in the toolbar' }),
    help: msg('Keys', { id: 'studio.show.keys', desc: 'Button and heading of the list of the show’s keys' }),
    close: menuNames(t).close,
  };
}

interface ControlsState {
  /** It is null unless something plays. */
  readonly speed: number | null;
  readonly isPaused: boolean;
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly showsHelp: boolean;
}

export function controls(
  t: Translator,
  state: ControlsState,
  send: (command: Command) => void,
): TemplateResult {
  const { speed, isPaused, isFirst, isLast, showsHelp } = state;
  const names = commandNames(t);
  const button = (
    command: keyof typeof COMMAND_ICONS,
    options = {},
    path = COMMAND_ICONS[command],
  ): unknown => iconButton(command, names[command], path, () => send(command), options);
  const disabled = speed === null;
  const skipText = t.msg('Skip', {
    id: 'studio.show.skip',
    desc: 'Button that jumps to the end of a race or match',
  });
  return html`<div class="group">
      ${button('close')} ${document.fullscreenEnabled ? button('fullScreen') : nothing}
      ${button('help', { expanded: showsHelp })}
    </div>
    <div class="group playback ${disabled ? 'idle' : ''}">
      ${button('slower', { disabled })}
      <span class="speed">${t.number(speed ?? 1)}×</span>
      ${button('faster', { disabled })} ${button('pause', { disabled }, isPaused ? ICONS.play : ICONS.pause)}
    </div>
    <div class="group">
      ${button('back', { disabled: isFirst })}
      <button class="next" aria-disabled=${isLast} @click=${() => send('next')}>
        <span>${disabled || isPaused ? names.next : skipText}</span> ${icon(COMMAND_ICONS.next)}
      </button>
    </div>`;
}

export function help(t: Translator, keys: KeyLabels): TemplateResult {
  const named = (...codes: string[]): string[] => codes.map((code) => keys.of(code, t));
  const labels: Record<Command, string[]> = {
    next: named('Space', 'ArrowRight', 'PageDown'),
    back: named('ArrowLeft', 'PageUp'),
    pause: ['P', 'B', '.'],
    faster: ['↑', '+'],
    slower: ['↓', '−'],
    start: named('Home'),
    end: named('End'),
    fullScreen: ['F'],
    help: ['?'],
    close: named('Escape'),
  };
  const names = commandNames(t);
  const row = (command: Command): TemplateResult =>
    html`<dt>${labels[command].map((label) => html`<kbd>${label}</kbd>`)}</dt>
      <dd>${names[command]}</dd>`;
  return html`<section class="help" tabindex="0" aria-labelledby="help">
    <h3 id="help">${names.help}</h3>
    <dl>${(Object.keys(labels) as Command[]).map(row)}</dl>
  </section>`;
}
