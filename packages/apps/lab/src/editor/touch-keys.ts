import { redo, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { icon } from '@tetris-elements/ui/widgets';

/** The characters of a first program that a tablet's keyboard has on its second or third page. */
const CHARACTERS = [...'(){}[];=<>'];
const UNDO_ICON = 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
const REDO_ICON = 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3';

type Command = (view: EditorView) => unknown;

/** A row of keys for a touch screen. They never take the focus, because the screen's keyboard would then close. */
export function touchKeys({ msg }: Translator, perform: (command: Command) => void): TemplateResult {
  const key = (label: string, content: unknown, command: Command): TemplateResult =>
    html`<button tabindex="-1" aria-label=${label} @click=${() => perform(command)}>${content}</button>`;
  return html`<div
    class="keys"
    role="group"
    dir="ltr"
    data-every-press
    aria-label=${msg('Keys for code', { id: 'lab.editor.keys', desc: 'Names a row of buttons with brackets' })}
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    ${CHARACTERS.map((character) => key(character, character, (view) => type(view, character)))}
    ${key(msg('Undo', { id: 'lab.editor.undo', desc: 'Button: takes back a change of the code' }), icon(UNDO_ICON), undo)}
    ${key(msg('Redo', { id: 'lab.editor.redo', desc: 'Button: the opposite of Undo' }), icon(REDO_ICON), redo)}
  </div>`;
}

function type(view: EditorView, character: string): void {
  view.dispatch(view.state.replaceSelection(character), { userEvent: 'input.type', scrollIntoView: true });
}
