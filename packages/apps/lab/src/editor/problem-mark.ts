import { invertedEffects } from '@codemirror/commands';
import {
  RangeSet,
  StateEffect,
  StateField,
  type ChangeSet,
  type EditorState,
  type Extension,
  type Line,
} from '@codemirror/state';
import { Decoration, EditorView, gutterLineClass, GutterMarker, WidgetType } from '@codemirror/view';

/** What went wrong, and in which line of the code as it was run. The first line is 1. */
export interface LineProblem {
  readonly line?: number | undefined;
  readonly text: string;
}

interface Mark {
  readonly problem: LineProblem;
  /** Where the text of the line begins now. It is undefined if the line is gone, or if the problem names none. */
  readonly position: number | undefined;
}

/** Marks a problem in place of the last one. */
export const setProblem = StateEffect.define<LineProblem | undefined>();

/** Undo sends this when it brings back a marked line. */
const restoreMark = StateEffect.define<{ problem: LineProblem; position: number }>({
  map: (mark, changes) => ({ ...mark, position: changes.mapPos(mark.position) }),
});

const markField = StateField.define<Mark | undefined>({
  create: () => undefined,
  update(mark, { changes, effects, startState, newDoc }) {
    if (mark?.position !== undefined && !changes.empty) {
      const isGone = removesLine(changes, startState.doc.lineAt(mark.position));
      const position = isGone ? undefined : textStart(newDoc.lineAt(changes.mapPos(mark.position, 1)));
      mark = { ...mark, position };
    }
    for (const effect of effects) {
      if (effect.is(restoreMark) && effect.value.problem === mark?.problem) mark = effect.value;
      if (!effect.is(setProblem)) continue;
      const problem = effect.value;
      const position = problem?.line ? textStart(nearestLine(newDoc, problem.line)) : undefined;
      mark = problem && { problem, position };
    }
    return mark;
  },
});

/** The line with this number, or else the first or the last one. */
export function nearestLine(doc: EditorState['doc'], number: number): Line {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

export function textStart({ from, text }: Line): number {
  return from + text.length - text.trimStart().length;
}

export function markedLine(state: EditorState): Line | undefined {
  const position = state.field(markField)?.position;
  return position === undefined ? undefined : state.doc.lineAt(position);
}

/** Scrolls the code to the marked line, and leaves the page where it is. */
export function revealMark(view: EditorView): void {
  const line = markedLine(view.state);
  if (line) view.dispatch({ effects: EditorView.scrollIntoView(line.from, { y: 'start' }) });
}

/** CodeMirror would scroll the page too. Only `revealMark` asks for `start`. */
const scrollInside = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== 'start') return false;
  const { scrollDOM, documentPadding } = view;
  const { scrollTop, clientHeight } = scrollDOM;
  const { top, bottom } = view.lineBlockAt(head);
  const isInView = top >= scrollTop && bottom + documentPadding.top <= scrollTop + clientHeight;
  if (!isInView) scrollDOM.scrollTop = top - clientHeight / 4;
  return true;
});

/** Whether a change takes away all of the line, and a line break too. */
function removesLine(changes: ChangeSet, line: Line): boolean {
  let isRemoved = false;
  changes.iterChangedRanges((from, to) => {
    isRemoved ||= from <= textStart(line) && to >= line.to && (from < line.from || to > line.to);
  });
  return isRemoved;
}

class ProblemText extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: ProblemText): boolean {
    return other.text === this.text;
  }

  toDOM(view: EditorView): HTMLElement {
    const box = view.dom.ownerDocument.createElement('div');
    box.className = 'problem-text';
    box.textContent = this.text;
    box.dir = 'auto';
    // A screen reader gets the text as the editor's description. Here it would read it as a part of the code.
    box.setAttribute('aria-hidden', 'true');
    return box;
  }
}

class ProblemNumber extends GutterMarker {
  override elementClass = 'problem-number';
}

/** Marks a problem's line, shows its text under it, and keeps both with that line while the code changes. */
export const problemMark: Extension = [
  markField,
  scrollInside,
  EditorView.decorations.compute([markField], (state) => {
    const line = markedLine(state);
    if (!line) return Decoration.none;
    const widget = new ProblemText(state.field(markField)!.problem.text);
    return Decoration.set([
      Decoration.line({ class: 'problem-line' }).range(line.from),
      Decoration.widget({ widget, block: true, side: 1 }).range(line.to),
    ]);
  }),
  gutterLineClass.compute([markField], (state) => {
    const line = markedLine(state);
    return RangeSet.of<GutterMarker>(line ? [new ProblemNumber().range(line.from)] : []);
  }),
  invertedEffects.of(({ startState, state }) => {
    const mark = startState.field(markField);
    if (mark?.position === undefined || markedLine(state)) return [];
    return [restoreMark.of({ problem: mark.problem, position: mark.position })];
  }),
];
