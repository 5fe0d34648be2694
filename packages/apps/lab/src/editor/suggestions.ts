import {
  autocompletion,
  insertCompletionText,
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { ChangeSpec, EditorState, Extension } from '@codemirror/state';
import type { Translator } from '@tetris-elements/i18n';
import {
  consoleNames,
  helperNames,
  listNames,
  mathNames,
  pieceNames,
  placementNames,
  viewNames,
  type Explanations,
} from './explanations.js';
import { kindOf, textOf, type SyntaxNode, type ValueKind } from './value-kinds.js';

/** The words of a first program. */
const WORDS = 'function return const let if else for while break true false null console Math Infinity';

const HELPERS_MODULE = 'tetris-elements/bots';

const FIELDS: Record<ValueKind, (t: Translator) => Explanations> = {
  view: viewNames,
  placement: placementNames,
  piece: pieceNames,
  placements: listNames,
  list: listNames,
  other: () => ({}),
};

/** Suggests names while the pupil types. None is selected at first, so Enter still begins a new line. */
export function suggestions(t: Translator, isBot: boolean): Extension {
  return autocompletion({
    override: [(context) => suggest(context, t, isBot)],
    selectOnOpen: false,
    defaultKeymap: false,
    activateOnTypingDelay: 0,
    interactionDelay: 0,
    icons: false,
  });
}

function suggest(context: CompletionContext, t: Translator, isBot: boolean): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { from, text } = context.matchBefore(/[\p{L}\d_$]*/u)!;
  const node = syntaxTree(state).resolveInner(pos, -1);
  const isAfterDot = state.sliceDoc(from - 1, from) === '.';
  if (state.readOnly || /Comment|String|RegExp|Number/.test(node.name)) return null;
  // A single letter is most often a whole name, such as `i`.
  if (!explicit && !isAfterDot && text.length < 2) return null;
  const names = namesAt(context, node, t, isBot);
  // A list beside a finished name would only take the arrow keys away.
  if (!explicit && names.some(({ label }) => label === text)) return null;
  const options = names.filter(
    ({ label }, index) =>
      label.toLowerCase().startsWith(text.toLowerCase()) &&
      names.findIndex((other) => other.label === label) === index,
  );
  return { from, options, filter: false, getMatch: () => [0, text.length] };
}

function namesAt(context: CompletionContext, node: SyntaxNode, t: Translator, isBot: boolean): Completion[] {
  const { state } = context;
  const { parent } = node;
  if (parent?.name === 'MemberExpression' && /^(PropertyName|\??\.)$/.test(node.name))
    return explained(fieldsOf(state, parent.firstChild!, t, isBot));
  const around = [node, parent, parent?.parent];
  const pattern = around.find((each) => each?.name === 'ObjectPattern');
  if (pattern) return isBot ? explained(FIELDS[kindOf(state, pattern)](t)) : [];
  const helpers = isBot ? explained(helperNames(t)) : [];
  if (around.some((each) => each?.name === 'ImportGroup')) return helpers;
  // There is no result where the pupil makes up a new name.
  const locals = localCompletionSource(context)?.options;
  if (!locals) return [];
  const given = isBot ? givenNames(state, t) : [];
  const isLocal = ({ label }: Completion): boolean => locals.some((local) => local.label === label);
  const isImported = ({ label }: Completion): boolean =>
    isLocal({ label }) || new RegExp(`import\\s*{[^}]*\\b${label}\\b`).test(state.doc.toString());
  return [
    ...given,
    ...helpers.filter(isImported),
    ...locals,
    ...helpers.map(withImport),
    ...WORDS.split(' ').map((label) => ({ label })),
  ];
}

function fieldsOf(state: EditorState, object: SyntaxNode, t: Translator, isBot: boolean): Explanations {
  const name = textOf(state, object);
  if (name === 'console') return consoleNames(t);
  if (name === 'Math') return mathNames(t);
  return isBot ? FIELDS[kindOf(state, object)](t) : listNames(t);
}

/** The names in `{ }` that are defined around the caret, as in `bot({ placements })`. CodeMirror doesn't list them. */
function givenNames(state: EditorState, t: Translator): Completion[] {
  const { head } = state.selection.main;
  const names: Completion[] = [];
  syntaxTree(state).iterate({
    to: head,
    enter({ node }) {
      if (/Block|Function/.test(node.name) && node.to < head) return false;
      if (node.name !== 'PatternProperty' || node.firstChild?.name !== 'PropertyName') return true;
      if (node.getChild(':')) return true;
      const label = textOf(state, node.firstChild);
      const fields = explained(FIELDS[kindOf(state, node.parent)](t));
      names.unshift(fields.find((field) => field.label === label) ?? { label });
      return true;
    },
  });
  return names;
}

function explained(names: Explanations): Completion[] {
  return Object.entries(names).map(([label, detail]) => ({ label, detail }));
}

/** Makes a helper's suggestion import it too, since it would not work otherwise. */
function withImport(helper: Completion): Completion {
  return {
    ...helper,
    apply(view, completion, from, to) {
      const { state } = view;
      view.dispatch(
        {
          ...insertCompletionText(state, helper.label, from, to),
          annotations: pickedCompletion.of(completion),
        },
        { changes: importOf(helper.label, state) },
      );
    },
  };
}

function importOf(name: string, { doc }: EditorState): ChangeSpec {
  const present = new RegExp(`^import\\s*{(?=[^}]*}\\s*from\\s*['"]${HELPERS_MODULE}['"])`, 'm').exec(
    doc.toString(),
  );
  return present
    ? { from: present.index + present[0].length, insert: ` ${name},` }
    : { from: 0, insert: `import { ${name} } from '${HELPERS_MODULE}';\n\n` };
}
