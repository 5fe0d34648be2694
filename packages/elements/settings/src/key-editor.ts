import { html, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import type { KeyAction } from '@tetris-elements/protocol';
import { KeyLabels } from '@tetris-elements/tetris-ui/names';
import { define } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { BindingEditor, type EditorTexts } from './binding-editor.js';
import type { PromptRequest } from './input-prompt.js';
import './key-prompt.js';

/**
 * Its inputs are `KeyboardEvent.code` values.
 *
 * @element tetris-key-editor
 */
class KeyEditor extends BindingEditor<KeyAction, string> {
  protected readonly partNames = { row: 'keys', input: 'key' };

  private readonly labels = new KeyLabels(this);

  protected nameOf(code: string): string {
    return this.labels.of(code, this.t);
  }

  protected renderInput(code: string): unknown {
    return dynamicText(this.nameOf(code));
  }

  protected renderPrompt(request: PromptRequest<string>): TemplateResult {
    return html`<tetris-key-prompt
      id="prompt"
      .context=${this.context}
      .request=${request}
    ></tetris-key-prompt>`;
  }

  protected get texts(): EditorTexts {
    const { msg } = this.t;
    return {
      add: (name) => msg(str`${name}: add a key`, { id: 'keys.add', desc: 'Button; names an action' }),
      change: (name, key) =>
        msg(str`${name}: change key ${key}`, { id: 'keys.change', desc: 'Button; an action, then a key' }),
      none: msg('This has no key.', { id: 'keys.none', desc: 'Under an action' }),
      conflict: (key, name) =>
        msg(str`${key} is also the key for “${name}”.`, {
          id: 'keys.conflict',
          desc: 'A key, then an action',
        }),
      moved: (key, name, rest) =>
        msg(str`${key} was the key for “${name}”. That now has: ${rest}`, {
          id: 'keys.moved',
          desc: 'A key, the action that lost it, and the keys which that action has now',
        }),
      movedLast: (key, name) =>
        msg(str`${key} was the key for “${name}”. That now needs a new key.`, {
          id: 'keys.moved-last',
          desc: 'A key, and the action that lost it',
        }),
    };
  }
}

define('tetris-key-editor', KeyEditor);
