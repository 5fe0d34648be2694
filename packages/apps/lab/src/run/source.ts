// Questions about the syntax tree of a user's code.
import { tokenizer, type AnyNode, type Function as FunctionNode, type Program, type Token } from 'acorn';

export const PARSER_OPTIONS = { ecmaVersion: 'latest', sourceType: 'module', locations: true } as const;

export const lineOf = (node: AnyNode): number => node.loc!.start.line;

export const textOf = ({ start, end }: AnyNode | Token, code: string): string => code.slice(start, end);

export function isFunction(node: AnyNode | null | undefined): node is AnyNode & FunctionNode {
  return !!node?.type.includes('Function');
}

/** A node and all nodes in it, in the order of the code. `enters` can leave out what is inside a node. */
export function nodesIn(root: AnyNode, enters: (node: AnyNode) => boolean = () => true): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    if (!enters(node)) continue;
    for (const part of Object.values(node).flat() as (AnyNode | null)[])
      if (typeof part?.type === 'string') nodes.push(part);
  }
  return nodes.sort((one, other) => one.start - other.start);
}

/** The names that a pattern such as `{ board, placements }` declares. */
export function namesIn(pattern: AnyNode | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'Property':
      return namesIn(pattern.value);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** The names of all variables, functions, parameters and imports. */
export function declaredNames(root: AnyNode): string[] {
  return nodesIn(root).flatMap((node) => [
    ...('id' in node ? namesIn(node.id) : []),
    ...(isFunction(node) ? node.params.flatMap(namesIn) : []),
    ...(node.type.startsWith('Import') && 'local' in node ? namesIn(node.local) : []),
  ]);
}

/** What each name at the top level is declared as. A default export is there as `default`. */
export function topLevel({ body }: Program): Map<string, AnyNode> {
  const found = new Map<string, AnyNode>();
  for (const statement of body) {
    const node = ('declaration' in statement && statement.declaration) || statement;
    if (statement.type === 'ExportDefaultDeclaration') found.set('default', node);
    if (node.type === 'FunctionDeclaration' && node.id) found.set(node.id.name, node);
    if (node.type !== 'VariableDeclaration') continue;
    for (const { id, init } of node.declarations) for (const name of namesIn(id)) found.set(name, init ?? id);
  }
  return found;
}

/** What an assignment, `++` or `--` changes. */
export function targetOf(node: AnyNode): AnyNode | [] {
  if (node.type === 'AssignmentExpression') return node.left;
  return node.type === 'UpdateExpression' ? node.argument : [];
}

/** The `name` of `object.name`. */
export function propertyOf(node: AnyNode): string | undefined {
  return node.type === 'MemberExpression' && !node.computed ? namesIn(node.property)[0] : undefined;
}

/** The properties that the code reads, but does not set, test with `in` or give a default. It expects them to be there. */
export function expectedProperties(program: Program): string[] {
  const nodes = nodesIn(program);
  const names = new Set(
    nodes.flatMap((node) =>
      node.type === 'ObjectPattern'
        ? node.properties.flatMap((each) =>
            'key' in each && !each.computed && each.value.type !== 'AssignmentPattern'
              ? namesIn(each.key)
              : [],
          )
        : (propertyOf(node) ?? []),
    ),
  );
  for (const target of nodes.flatMap(targetOf)) names.delete(propertyOf(target) ?? '');
  for (const node of nodes)
    if (node.type === 'BinaryExpression' && node.operator === 'in' && node.left.type === 'Literal')
      names.delete(String(node.left.value));
  // `await` reads this on every object.
  names.delete('then');
  return [...names];
}

/** The words and signs of some code, without its spacing and comments. Code that the tokenizer refuses is split at its spaces. */
export function tokenTexts(code: string): string[] {
  try {
    return [...tokenizer(code, PARSER_OPTIONS)].map((token) => textOf(token, code));
  } catch {
    return code.match(/\S+/g) ?? [];
  }
}
