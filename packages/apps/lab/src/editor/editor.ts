import { completionStatus } from '@codemirror/autocomplete';
import { history, isolateHistory } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { indentOnInput } from '@codemirror/language';
import {
  Compartment,
  EditorState,
  StateEffect,
  type Extension,
  type Transaction,
  type TransactionSpec,
} from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { str } from '@tetris-elements/i18n';
import { InternalElement } from '@tetris-elements/ui/element';
import { whileConnected, windowOf } from '@tetris-elements/ui/page';
import { dynamicText } from '@tetris-elements/ui/widgets';
import { LIMITS } from '../run/index.js';
import { codeDisplay } from './code-display.js';
import { editorStyles } from './editor.styles.js';
import { editorKeys } from './keys.js';
import {
  markedLine,
  nearestLine,
  problemMark,
  revealMark,
  setProblem,
  textStart,
  type LineProblem,
} from './problem-mark.js';
import { suggestions } from './suggestions.js';
import { touchKeys } from './touch-keys.js';

/** Takes the place of an edit that would make the code too long. */
const refusal = StateEffect.define();

function refuseIfTooLong(edit: Transaction): TransactionSpec {
  const isTooLong = edit.newDoc.length > Math.max(LIMITS.code, edit.startState.doc.length);
  return isTooLong ? { effects: refusal.of(null) } : edit;
}

/**
 * The lab's code editor. It sends `code-change` with the code after each edit by the pupil, and `code-run` for
 * Ctrl+Enter. It fills the height that it is given, and scrolls inside.
 *
 * @internal
 * @element tetris-lab-editor
 */
export class LabEditor extends InternalElement {
  static override styles = [InternalElement.styles, editorStyles];

  /** A new value sends no event, and the pupil can undo it. */
  @property({ attribute: false }) code = '';

  /** It stays marked until its line number or its text changes. */
  @property({ attribute: false }) problem: LineProblem | undefined;

  /** A bot's editor also suggests what a bot gets. */
  @property({ attribute: false }) kind: 'code' | 'bot' = 'code';

  @property({ attribute: false }) readOnly = false;

  /** Names the editor in place of "Code". */
  @property({ attribute: false }) label?: string | undefined;

  /** The number that the problem's line has now. */
  @state() private problemLine: number | undefined;
  @state() private isRefused = false;
  @state() private isSuggesting = false;

  private readonly settings = new Compartment();
  private view: EditorView | undefined;
  /** Keeps the history and the mark while the element is out of the page. */
  private savedState: EditorState | undefined;
  private markedProblem: LineProblem | undefined;

  constructor() {
    super();
    // A frame that is removed does not disconnect its elements, and CodeMirror would go on observing their size.
    whileConnected(this, (signal) =>
      windowOf(this).addEventListener('pagehide', ({ persisted }) => persisted || this.closeView(), {
        signal,
      }),
    );
  }

  /** Puts the caret at the start of a line. For the problem's line number, that is where the line has moved to. */
  goToLine(number: number): void {
    this.performUpdate();
    const { view } = this;
    if (!view) return;
    const line =
      (number === this.problem?.line && markedLine(view.state)) || nearestLine(view.state.doc, number);
    const anchor = textStart(line);
    view.dispatch({
      selection: { anchor },
      userEvent: 'select.line',
      effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }),
    });
    view.focus();
  }

  override focus(): void {
    this.performUpdate();
    this.view?.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closeView();
  }

  /** CodeMirror notes its style sheet on the shadow root, and would throw if it used that sheet in another document. */
  adoptedCallback(): void {
    const root = this.shadowRoot ?? {};
    for (const key of Object.getOwnPropertySymbols(root))
      if (key.description === 'styleSet') Reflect.deleteProperty(root, key);
  }

  protected override render(): TemplateResult {
    const { t, problem, problemLine } = this;
    const description =
      problem && problemLine
        ? t.msg(str`Line ${problemLine}: ${problem.text}`, {
            id: 'lab.editor.problem',
            desc: 'A line of code, and its error',
          })
        : problem?.text;
    const tooLong = t.msg(
      str`That was not inserted: code can have at most ${LIMITS.code} characters. Your code is unchanged.`,
      { id: 'lab.editor.too-long', desc: 'After pasting or typing' },
    );
    return html`<div class="frame" part="editor" data-colors=${this.context.theme}>
        ${this.readOnly ? nothing : touchKeys(t, (command) => this.perform(command))}
        <div class="code" dir="ltr"></div>
        <p class="refusal ${this.isRefused ? 'shown' : ''}" role="alert">
          ${dynamicText(this.isRefused ? tooLong : '')}
        </p>
      </div>
      <p id="problem" hidden>${description}</p>
      ${this.hint()}`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!this.isConnected) return;
    const isNew = !this.view;
    const view = (this.view ??= this.createView());
    if (isNew || (['context', 'kind', 'readOnly', 'label'] as const).some((name) => changed.has(name)))
      view.dispatch({ effects: this.settings.reconfigure(this.currentSettings()) });
    if (isNew || changed.has('code')) this.showCode(view);
    this.showProblem(view);
  }

  /** Both texts are always laid out, so that the page doesn't move when a list of suggestions opens. */
  private hint(): TemplateResult {
    const { msg } = this.t;
    const texts = {
      tab: msg('Tab indents. Esc and then Tab leaves the editor.', {
        id: 'lab.editor.tab',
        desc: 'Under the code',
      }),
      run: msg('Ctrl+Enter runs the code.', { id: 'lab.editor.run', desc: 'Under the code' }),
      take: msg('Tab takes the suggestion. Esc closes the list.', {
        id: 'lab.editor.take',
        desc: 'Under the code',
      }),
      readOnly: msg('You can read this code, but not change it.', {
        id: 'lab.editor.read-only',
        desc: 'Under the code',
      }),
    };
    return html`<p class="hint caption ${this.isSuggesting ? 'suggesting' : ''}">
      <span id="hint">${dynamicText(this.readOnly ? texts.readOnly : `${texts.tab} ${texts.run}`)}</span>
      <span class="take">${texts.take}</span>
    </p>`;
  }

  private createView(): EditorView {
    const extensions = [
      this.settings.of([]),
      javascriptLanguage,
      codeDisplay,
      problemMark,
      history(),
      // Brackets are not closed automatically: a pupil who copies code from a sheet would get them twice.
      indentOnInput(),
      editorKeys(() => this.dispatchEvent(new Event('code-run', { bubbles: true }))),
      EditorState.tabSize.of(2),
      EditorState.transactionFilter.of(refuseIfTooLong),
      EditorView.updateListener.of((update) => this.handleUpdate(update)),
    ];
    return new EditorView({
      state: this.savedState ?? EditorState.create({ doc: this.code, extensions }),
      parent: this.renderRoot.querySelector('.code')!,
      root: this.shadowRoot!,
    });
  }

  private closeView(): void {
    this.savedState = this.view?.state ?? this.savedState;
    this.view?.destroy();
    this.view = undefined;
  }

  private currentSettings(): Extension {
    const { msg } = this.t;
    const name = this.label ?? msg('Code', { id: 'lab.editor.name', desc: 'Names the code editor' });
    return [
      suggestions(this.t, this.kind === 'bot'),
      EditorState.readOnly.of(this.readOnly),
      EditorView.contentAttributes.of(({ state: editorState }) => ({
        'aria-label': name,
        'aria-describedby': 'problem hint',
        'aria-invalid': String(Boolean(markedLine(editorState))),
        tabindex: '0',
      })),
      EditorState.phrases.of({
        Completions: msg('Suggestions', {
          id: 'lab.editor.suggestions',
          desc: 'Names a list of names for the code',
        }),
        'Control character': msg('Invisible character', {
          id: 'lab.editor.control-character',
          desc: 'In the code; its number follows',
        }),
        'Selection deleted': msg('Selection deleted', {
          id: 'lab.editor.selection-deleted',
          desc: 'For a screen reader',
        }),
      }),
    ];
  }

  private showCode(view: EditorView): void {
    const { doc } = view.state;
    const insert = view.state.toText(this.code);
    if (insert.eq(doc)) return;
    view.dispatch({
      changes: { from: 0, to: doc.length, insert },
      selection: { anchor: 0 },
      annotations: isolateHistory.of('full'),
      filter: false,
    });
  }

  private showProblem(view: EditorView): void {
    const { problem, markedProblem } = this;
    if (problem?.line === markedProblem?.line && problem?.text === markedProblem?.text) return;
    this.markedProblem = problem;
    view.dispatch({ effects: setProblem.of(problem) });
    revealMark(view);
  }

  private handleUpdate({ state: editorState, transactions, docChanged }: ViewUpdate): void {
    this.problemLine = markedLine(editorState)?.number;
    const status = completionStatus(editorState);
    if (status !== 'pending') this.isSuggesting = status === 'active';
    if (transactions.some(({ effects }) => effects.some((effect) => effect.is(refusal))))
      this.isRefused = true;
    if (!docChanged) return;
    this.isRefused = false;
    if (editorState.doc.eq(editorState.toText(this.code))) return;
    this.code = editorState.doc.toString();
    this.dispatchEvent(new CustomEvent('code-change', { detail: this.code, bubbles: true }));
  }

  private perform(command: (view: EditorView) => unknown): void {
    command(this.view!);
    this.focus();
  }
}
