import { html, type TemplateResult } from 'lit';
import { str } from '@tetris-elements/i18n';
import type { ButtonAction } from '@tetris-elements/protocol';
import { define } from '@tetris-elements/ui/page';
import { BindingEditor, type EditorTexts } from './binding-editor.js';
import { buttonFace, buttonName } from './button-names.js';
import './button-prompt.js';
import type { PromptRequest } from './input-prompt.js';

/**
 * Its inputs are the numbers of a gamepad's buttons in the standard mapping.
 *
 * @element tetris-button-editor
 */
class ButtonEditor extends BindingEditor<ButtonAction, number> {
  protected readonly partNames = { row: 'buttons', input: 'pad-button' };
  protected readonly renderInput = buttonFace;

  protected nameOf(button: number): string {
    return buttonName(button, this.t);
  }

  protected renderPrompt(request: PromptRequest<number>): TemplateResult {
    return html`<tetris-button-prompt
      id="prompt"
      .context=${this.context}
      .request=${request}
    ></tetris-button-prompt>`;
  }

  protected get texts(): EditorTexts {
    const { msg } = this.t;
    return {
      add: (name) => msg(str`${name}: add a button`, { id: 'pad.add', desc: 'Button; names an action' }),
      change: (name, button) =>
        msg(str`${name}: change button ${button}`, {
          id: 'pad.change',
          desc: 'Button; an action, then a gamepad’s button',
        }),
      none: msg('This has no button.', { id: 'pad.none', desc: 'Under an action' }),
      conflict: (button, name) =>
        msg(str`${button} is also the button for “${name}”.`, {
          id: 'pad.conflict',
          desc: 'A gamepad’s button, then an action',
        }),
      moved: (button, name, rest) =>
        msg(str`${button} was the button for “${name}”. That now has: ${rest}`, {
          id: 'pad.moved',
          desc: 'A gamepad’s button, the action that lost it, and the buttons which that action has now',
        }),
      movedLast: (button, name) =>
        msg(str`${button} was the button for “${name}”. That now needs a new button.`, {
          id: 'pad.moved-last',
          desc: 'A gamepad’s button, and the action that lost it',
        }),
    };
  }
}

define('tetris-button-editor', ButtonEditor);
