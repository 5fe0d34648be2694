import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import type { GameState, KeyAction } from '@tetris-elements/protocol';
import { whileConnected } from '@tetris-elements/ui/page';
import { layoutEvents, printedOn, type Layout } from './key-layout.js';

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** Names keys by what is printed on them. */
export class KeyLabels implements ReactiveController {
  private layout?: Layout;
  private readonly update = (): void => this.host.requestUpdate();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
    whileConnected(host, (signal) => layoutEvents.addEventListener('change', this.update, { signal }));
  }

  hostConnected(): void {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
    keyboard?.getLayoutMap?.().then(
      (layout) => {
        this.layout = layout;
        this.update();
      },
      // A frame may not be allowed to ask.
      () => undefined,
    );
  }

  /** The labels of the keys that do an action. There are none while the game takes no keys. */
  ofAction(action: KeyAction, state: GameState | null, t: Translator): string[] {
    if (!state || state.keyboard === 'off') return [];
    return (state.settings.keys[action] ?? []).map((code) => this.of(code, t));
  }

  of(code: string, t: Translator): string {
    // AZERTY has signs on its digit keys, but people know them by the digits.
    const printed = code.startsWith('Digit') ? undefined : printedOn(code, t.lang, this.layout);
    return (
      SYMBOLS[code] ??
      keyName(code, t) ??
      printed?.replace(/[^ß]/g, (letter) => letter.toUpperCase()) ??
      code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')
    );
  }
}

const NUMPAD_SIGNS: Record<string, string> = {
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '÷',
  Decimal: '.',
  Enter: '↵',
};

/** The keys that are known by a word. */
function keyName(code: string, { msg }: Translator): string | undefined {
  const [, onNumpad] = /^Numpad(.+)/.exec(code) ?? [];
  const sign = onNumpad && (NUMPAD_SIGNS[onNumpad] ?? onNumpad);
  if (sign)
    return msg(str`Num ${sign}`, { id: 'key.numpad', desc: 'A key of the number pad; keep it short' });
  const names: Record<string, string> = {
    Space: msg('Space', { id: 'key.space', desc: 'The space bar; keep it short' }),
    ShiftLeft: msg('Left Shift', { id: 'key.shift-left', desc: 'A key; keep it short' }),
    ShiftRight: msg('Right Shift', { id: 'key.shift-right', desc: 'A key; keep it short' }),
    Enter: msg('Enter', { id: 'key.enter', desc: 'A key; keep it short' }),
    Backspace: msg('Backspace', { id: 'key.backspace', desc: 'A key; keep it short' }),
    Insert: msg('Insert', { id: 'key.insert', desc: 'A key; keep it short' }),
    Delete: msg('Delete', { id: 'key.delete', desc: 'A key; keep it short' }),
    Home: msg('Home', { id: 'key.home', desc: 'A key; keep it short' }),
    End: msg('End', { id: 'key.end', desc: 'A key; keep it short' }),
    PageUp: msg('Page Up', { id: 'key.page-up', desc: 'A key; keep it short' }),
    PageDown: msg('Page Down', { id: 'key.page-down', desc: 'A key; keep it short' }),
    ContextMenu: msg('Menu', { id: 'key.menu', desc: 'A key; keep it short' }),
  };
  return Object.hasOwn(names, code) ? names[code] : undefined;
}
