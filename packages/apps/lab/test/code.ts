import { EditorView } from '@codemirror/view';
import { shown } from '../../../../test/harness/index.js';

const viewIn = (root) => EditorView.findFromDOM(shown('.cm-editor', root));

/** The code that the editor under `root` shows. */
export const codeIn = (root) => viewIn(root).state.doc.toString();

/** Replaces all of the code at once, as pasting over it does. */
export function writeCode(root, code) {
  const view = viewIn(root);
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code }, userEvent: 'input.paste' });
}
