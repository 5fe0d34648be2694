import {
  acceptCompletion,
  completionKeymap,
  selectedCompletionIndex,
  setSelectedCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap, indentLess, indentMore, redo } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { keymap, ViewPlugin, type EditorView } from '@codemirror/view';
import { consumeKey, isShortcut } from '@tetris-elements/ui/input';

/** The first would change what Tab does, unseen. The second types a backslash on a German keyboard. */
const LEFT_OUT = ['Ctrl-m', 'Mod-Alt-\\'];

/** The editor's keys. Ctrl+Enter calls `run`. */
export function editorKeys(run: () => void): Extension {
  // Whether the pupil is writing, so that Tab indents. Somebody who only tabs through the page is not.
  let isWriting = false;
  const runCode = (): boolean => {
    run();
    return true;
  };
  const watchKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') {
      // The Escape that ends writing must not also close a dialog around the editor.
      if (isWriting) event.preventDefault();
      isWriting = false;
    } else if (!/^(Tab|Shift|Control|Alt|Meta)$/.test(event.key)) isWriting = true;
  };
  return [
    ViewPlugin.define(({ dom, contentDOM }) => {
      // These listeners are on CodeMirror's own elements, so they end with it. They run after its key bindings.
      dom.addEventListener('keydown', (event) => {
        watchKey(event);
        keepFromPage(event);
      });
      dom.addEventListener('click', () => (isWriting = true));
      contentDOM.addEventListener('blur', () => (isWriting &&= !dom.ownerDocument.hasFocus()));
      return {
        update({ transactions }) {
          isWriting ||= transactions.some((each) => each.isUserEvent('select.line'));
        },
        destroy: () => (isWriting = false),
      };
    }),
    keymap.of([
      { key: 'Mod-Enter', run: runCode },
      { mac: 'Ctrl-Enter', run: runCode },
      { key: 'Mod-Shift-z', run: redo, preventDefault: true },
      {
        key: 'Tab',
        run: (view) => isWriting && (takeSuggestion(view) || indentMore(view)),
        shift: (view) => isWriting && indentLess(view),
      },
      ...completionKeymap,
      ...defaultKeymap.filter(({ key }) => !LEFT_OUT.includes(key!)),
      ...historyKeymap,
    ]),
  ];
}

/** Takes the selected suggestion, or else the first. */
function takeSuggestion(view: EditorView): boolean {
  if (selectedCompletionIndex(view.state) === null) view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

/** The page gets only the keys that the editor has no use for, such as a Tab that leaves it, F5 or Ctrl+S. */
function keepFromPage(event: KeyboardEvent): void {
  const isTyping = !isShortcut(event) && !/^(Tab|Escape|F\d+)$/.test(event.key);
  if (isTyping || event.defaultPrevented) consumeKey(event);
}
