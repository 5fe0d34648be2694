import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { closeThen } from '@tetris-elements/ui/dialogs';
import type { Answers } from './device.js';

export interface PromptView extends Omit<Answers<never>, 'take'> {
  readonly heading: string;
  readonly request: string;
  /** What stands in the way, if anything. */
  readonly obstacle: string | undefined;
  readonly removeLabel: string;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly onKeyUp?: (event: KeyboardEvent) => void;
}

/** The look of a prompt for a key or a button. */
export function promptDialog(t: Translator, view: PromptView): TemplateResult {
  const { msg } = t;
  const { cancel, remove } = view;
  // As an application, the box gets the keys that a screen reader would otherwise use itself.
  return html`<tetris-dialog
    question
    exportparts="dialog, dialog-heading"
    .t=${t}
    .heading=${view.heading}
    @dismiss=${closeThen(cancel)}
    @keydown=${view.onKeyDown}
    @keyup=${view.onKeyUp}
  >
    <div
      class="catcher"
      role="application"
      tabindex="0"
      aria-labelledby="ask"
      aria-describedby="obstacle way-out"
      .autofocus=${true}
    >
      <b id="ask">${view.request}</b>
      <p class="caption" id="way-out">
        ${msg('Esc cancels.', { id: 'keys.way-out', desc: 'Any other key would be chosen' })}
      </p>
      <p class="obstacle" id="obstacle" role="alert">${view.obstacle}</p>
    </div>
    <button slot="actions" part="button cancel" @click=${closeThen(cancel)}>
      ${msg('Cancel', { id: 'keys.cancel', desc: 'Button that leaves the keys as they are' })}
    </button>
    <button slot="actions" part="button remove" ?hidden=${!remove} @click=${closeThen(() => remove?.())}>
      ${view.removeLabel}
    </button>
  </tetris-dialog>`;
}
