import { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

export type SyntaxNode = ReturnType<typeof syntaxTree>['topNode'];

/** What a value in a bot's code is. `placements` is a list of placements, and `other` has no fields to suggest. */
export type ValueKind = 'view' | 'placements' | 'placement' | 'piece' | 'list' | 'other';

const KINDS_BY_NAME = new Map<string, ValueKind>([
  ['view', 'view'],
  ['placements', 'placements'],
  ['piece', 'piece'],
  ...['board', 'opponentBoard', 'next', 'cells', 'actions', 'row'].map((name) => [name, 'list'] as const),
]);

export const textOf = (state: EditorState, { from, to }: SyntaxNode): string => state.sliceDoc(from, to);

/** Guesses what an expression, a variable or a pattern in `{ }` stands for, from where its value comes. */
export function kindOf(state: EditorState, node: SyntaxNode | null): ValueKind {
  switch (node?.name) {
    case 'VariableName':
      return KINDS_BY_NAME.get(textOf(state, node)) ?? kindOf(state, definitionOf(state, node));
    case 'VariableDefinition':
    case 'ObjectPattern':
      return kindOfDefined(state, node);
    case 'MemberExpression':
      return node.getChild('[')
        ? kindOfEntry(kindOf(state, node.firstChild))
        : (KINDS_BY_NAME.get(textOf(state, node.lastChild!)) ?? 'other');
    case 'CallExpression':
      return kindOfResult(state, node.firstChild!);
    case 'ArrayExpression':
    case 'String':
      return 'list';
    case 'null':
      // A search for the best placement often begins with `let best = null`.
      return 'placement';
    default:
      return 'other';
  }
}

function kindOfEntry(list: ValueKind): ValueKind {
  if (list === 'placements') return 'placement';
  return list === 'list' ? 'list' : 'other';
}

function kindOfResult(state: EditorState, callee: SyntaxNode): ValueKind {
  if (textOf(state, callee) === 'heights') return 'list';
  if (callee.name !== 'MemberExpression') return 'other';
  const method = textOf(state, callee.lastChild!);
  const list = kindOf(state, callee.firstChild);
  if (/^(filter|sort|slice)$/.test(method)) return list;
  return /^(find|at)$/.test(method) ? kindOfEntry(list) : 'other';
}

function kindOfDefined(state: EditorState, node: SyntaxNode): ValueKind {
  const { parent, nextSibling } = node;
  // A parameter of any function but the bot is most often a placement that is to be rated.
  if (parent?.name === 'ParamList') return isBot(state, parent.parent!) ? 'view' : 'placement';
  if (nextSibling?.name === 'of') return kindOfEntry(kindOf(state, nextSibling.nextSibling));
  return nextSibling?.name === 'Equals' ? kindOf(state, nextSibling.nextSibling) : 'placement';
}

function isBot(state: EditorState, fn: SyntaxNode): boolean {
  const name = fn.getChild('VariableDefinition') ?? fn.prevSibling?.prevSibling;
  return fn.prevSibling?.name === 'default' || (!!name && textOf(state, name) === 'bot');
}

/** The last definition of this name before the statement that uses it. */
function definitionOf(state: EditorState, use: SyntaxNode): SyntaxNode | null {
  const name = textOf(state, use);
  let found: SyntaxNode | null = null;
  syntaxTree(state).iterate({
    to: use.from,
    enter({ node }) {
      if (node.name !== 'VariableDefinition' || textOf(state, node) !== name) return;
      // In `let a = a.b` the value cannot tell what `a` is.
      const value = node.parent?.name === 'ParamList' ? node : (node.nextSibling?.nextSibling ?? node);
      if (value.to <= use.from) found = node;
    },
  });
  return found;
}
