import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { countColumn, type Extension, type Range } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  lineNumbers,
  type DecorationSet,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** The most columns by which a wrapped line is indented, so that a phone has room left for its text. */
const WRAP_INDENT_LIMIT = 12;

/** `editor.styles.ts` has the colours of these classes. */
const colors = HighlightStyle.define([
  { tag: tags.keyword, class: 'keyword' },
  { tag: [tags.number, tags.bool, tags.null], class: 'literal' },
  { tag: [tags.string, tags.regexp], class: 'string' },
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: 'function' },
]);

/** Indents the rest of a wrapped line further than its start, so that it doesn't look like a new line. */
function wrapIndents({ state, viewport }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let position = viewport.from; position <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(position);
    const indent = countColumn(text, state.tabSize, text.length - text.trimStart().length);
    const style = `--_wrap-indent:${Math.min(indent + 2, WRAP_INDENT_LIMIT)}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
    position = to + 1;
  }
  return Decoration.set(lines);
}

/** How the code is shown. The caret and the selection are the browser's own, which follow the system's settings. */
export const codeDisplay: Extension = [
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  bracketMatching(),
  syntaxHighlighting(colors),
  EditorView.lineWrapping,
  EditorView.decorations.of(wrapIndents),
];
