import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Translator } from '@tetris-elements/i18n';

type Layout = ReadonlyMap<string, string>;

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** Names keys by what is printed on them, where the browser tells the keyboard's layout. */
export class KeyLabels implements ReactiveController {
  private layout?: Layout;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
    keyboard?.getLayoutMap?.().then(
      (layout) => {
        this.layout = layout;
        this.host.requestUpdate();
      },
      // A frame may not be allowed to ask. The names of the US layout then stand in.
      () => undefined,
    );
  }

  of(code: string, { msg }: Translator): string {
    if (code === 'Space') return msg('Space', { id: 'key.space', desc: 'The space bar; keep it short' });
    // AZERTY has signs on its digit keys, but people know them by the digits.
    const printed = code.startsWith('Digit') ? undefined : this.layout?.get(code);
    return (
      SYMBOLS[code] ??
      printed?.replace(/[^ß]/g, (letter) => letter.toUpperCase()) ??
      code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')
    );
  }
}
