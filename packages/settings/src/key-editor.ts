import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { DEFAULT_KEYS, KEYS_PER_ACTION, type KeyAction, type KeyBindings } from '@tetris-elements/protocol';
import { KeyLabels } from '@tetris-elements/tetris-ui/names';
import { changing, icon } from '@tetris-elements/ui/widgets';
import { bind, rivalsOf, unbind, type Slot } from './bindings.js';
import { keyActionNames } from './key-names.js';
import { KeyPrompt } from './key-prompt.js';

const PLUS = 'M12 5v14M5 12h14';
const ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];
const isReading = (action: KeyAction): boolean => action.startsWith('read-');

/** A row of keys for each action, and the dialog that changes one. */
export class KeyEditor implements ReactiveController {
  private readonly labels: KeyLabels;
  private editing: { slot: Slot; prompt: KeyPrompt } | null = null;
  /** The last key that was taken from another action. */
  private moved: { code: string; from: KeyAction; to: KeyAction } | null = null;

  constructor(
    private readonly host: LitElement,
    private readonly keep: (keys: KeyBindings) => void,
    private readonly interrupt: () => void,
  ) {
    this.labels = new KeyLabels(host);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.editing = this.moved = null;
  }

  /** Stops waiting for a key. */
  withdraw(): void {
    if (this.editing) this.host.requestUpdate();
    this.editing = null;
  }

  playKeys(t: Translator, keys: KeyBindings): TemplateResult[] {
    return ACTIONS.filter((action) => !isReading(action)).map((action) => this.row(t, keys, action));
  }

  readingKeys(t: Translator, keys: KeyBindings): TemplateResult[] {
    return ACTIONS.filter(isReading).map((action) => this.row(t, keys, action));
  }

  dialog(t: Translator, keys: KeyBindings): unknown {
    if (!this.editing) return nothing;
    const { slot, prompt } = this.editing;
    const finish = (changed?: KeyBindings): void => {
      this.editing = null;
      this.host.requestUpdate();
      if (changed) this.keep(changed);
    };
    return prompt.render(t, keyActionNames(t)[slot.action], {
      take: (code) => {
        const [from] = rivalsOf(keys, slot.action, code);
        if (from) this.moved = { code, from, to: slot.action };
        finish(bind(keys, slot, code));
      },
      remove: keys[slot.action][slot.index] ? () => finish(unbind(keys, slot)) : undefined,
      cancel: finish,
    });
  }

  private row(t: Translator, keys: KeyBindings, action: KeyAction): TemplateResult {
    const name = keyActionNames(t)[action];
    const add = t.msg(str`${name}: add a key`, { id: 'keys.add', desc: 'Button; names an action' });
    // One template for a key and for the free place, so that focus stays when one becomes the other.
    const button = (code: string | undefined, index: number): TemplateResult => {
      const key = code && this.labels.of(code, t);
      const label = key
        ? t.msg(str`${name}: change key ${key}`, { id: 'keys.change', desc: 'Button; an action, then a key' })
        : add;
      return html`<button
        class=${key ? 'key' : 'key free'}
        part="button key"
        aria-label=${label}
        title=${label}
        @click=${() => this.edit({ action, index })}
      >
        ${key ? changing(key) : icon(PLUS)}
      </button>`;
    };
    return html`<div class="row" part="row keys">
      <span class="label">${name}</span>
      <div class="keys">${[...keys[action], undefined].slice(0, KEYS_PER_ACTION).map(button)}</div>
      <p class="caption warning" role="status">${this.remark(t, keys, action)}</p>
    </div>`;
  }

  private remark(t: Translator, keys: KeyBindings, action: KeyAction): string | typeof nothing {
    const names = keyActionNames(t);
    if (!keys[action].length) return t.msg('This has no key.', { id: 'keys.none', desc: 'Under an action' });
    for (const code of keys[action]) {
      const key = this.labels.of(code, t);
      // Only a page's script or damaged storage can bind a key twice.
      const [rival] = rivalsOf(keys, action, code);
      if (rival) {
        return t.msg(str`${key} is also the key for “${names[rival]}”.`, {
          id: 'keys.conflict',
          desc: 'A key, then an action',
        });
      }
      if (this.moved?.to === action && this.moved.code === code) return this.movedRemark(t, keys, key);
    }
    return nothing;
  }

  private movedRemark(t: Translator, keys: KeyBindings, key: string): string {
    const { from } = this.moved!;
    const name = keyActionNames(t)[from];
    const rest = keys[from].map((code) => this.labels.of(code, t)).join(', ');
    return rest
      ? t.msg(str`${key} was the key for “${name}”. That now has: ${rest}`, {
          id: 'keys.moved',
          desc: 'A key, the action that lost it, and the keys which that action has now',
        })
      : t.msg(str`${key} was the key for “${name}”. That now needs a new key.`, {
          id: 'keys.moved-last',
          desc: 'A key, and the action that lost it',
        });
  }

  private edit(slot: Slot): void {
    this.moved = null;
    this.editing = { slot, prompt: new KeyPrompt(() => this.host.requestUpdate()) };
    this.interrupt();
    this.host.requestUpdate();
  }
}
