// Finds a beginner's mistakes that are valid JavaScript, and so give a wrong result without an error.
import type { AnyNode, Program } from 'acorn';
import { missingReturn, neverReturns } from './function-problem.js';
import { declaredNames, isFunction, lineOf, namesIn, nodesIn, textOf, topLevel } from './source.js';
import type { Cause, Problem } from './types.js';

const COMPARISON = /^[<>]=?$/;

/** The first such mistake. It is shown only when the code has failed, since it may also be meant. */
export function silentMistake(code: string, program: Program): Problem | undefined {
  const functions = ownFunctions(program);
  for (const node of nodesIn(program)) {
    const cause = mistakeIn(node, code) ?? callMistakeIn(node, functions, program);
    if (cause) return { line: lineOf(node), ...cause };
  }
  return undefined;
}

function mistakeIn(node: AnyNode, code: string): Cause | undefined {
  const conditions = conditionsOf(node);
  if (conditions.some((each) => each.type === 'AssignmentExpression' && each.operator === '='))
    return { kind: 'assignment-in-condition' };
  if (conditions.some(isFunction)) return { kind: 'reversed-operator' };
  switch (node.type) {
    case 'IfStatement':
      return node.consequent.type === 'EmptyStatement' ? { kind: 'empty-body' } : undefined;
    case 'ForStatement':
    case 'ForOfStatement':
      return node.body.type === 'EmptyStatement' ? { kind: 'empty-body' } : undefined;
    case 'ForInStatement':
      return isUsedAsIndex(node.left, node.body) ? undefined : { kind: 'for-in' };
    case 'ExpressionStatement':
      return /^(Binary|Member|Identifier)/.test(node.expression.type) ? { kind: 'no-effect' } : undefined;
    case 'BinaryExpression':
      return isComparison(node) && isComparison(node.left) ? { kind: 'chained-comparison' } : undefined;
    case 'ReturnStatement':
      return node.argument?.type === 'ArrowFunctionExpression' &&
        /^\w+\s*=>\s*-?\d/.test(textOf(node.argument, code))
        ? { kind: 'reversed-operator' }
        : undefined;
    case 'SequenceExpression':
      return node.expressions.some(({ end }) => /^\d,\d$/.test(code.slice(end - 1, end + 2)))
        ? { kind: 'decimal-comma' }
        : undefined;
    default:
      return undefined;
  }
}

/** A mistake in the use of one of the code's own functions. */
function callMistakeIn(
  node: AnyNode,
  functions: Map<string, AnyNode>,
  program: Program,
): Problem | undefined {
  const ownName = (each: AnyNode): string | undefined => namesIn(each).find((name) => functions.has(name));
  const operands = node.type === 'BinaryExpression' ? [node.left, node.right] : conditionsOf(node);
  const uncalled = operands.map(ownName).find(Boolean);
  if (uncalled && !(node.type === 'BinaryExpression' && node.operator === 'instanceof'))
    return { kind: 'not-called', name: uncalled };

  const values = node.type === 'VariableDeclarator' && node.init ? [node.init] : operands;
  for (const value of values) {
    const name = value.type === 'CallExpression' && ownName(value.callee);
    const problem = name && missingReturn(program, name);
    if (problem && neverReturns(problem)) return problem;
  }

  if (node.type !== 'CallExpression' || node.arguments.some(({ type }) => type === 'SpreadElement'))
    return undefined;
  const name = ownName(node.callee);
  const callee = functions.get(name ?? '');
  const needed = isFunction(callee) ? callee.params.filter(({ type }) => type === 'Identifier') : [];
  if (node.arguments.length >= needed.length) return undefined;
  return { kind: 'too-few-arguments', name: `${name}(${needed.flatMap(namesIn).join(', ')})` };
}

/** The functions at the top level whose names stand for nothing else anywhere in the code. */
function ownFunctions(program: Program): Map<string, AnyNode> {
  const names = declaredNames(program);
  const isOnlyOne = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  return new Map([...topLevel(program)].filter(([name, node]) => isFunction(node) && isOnlyOne(name)));
}

/** What an `if`, a loop or a `? :` tests, split at `&&`, `||` and `!`. */
function conditionsOf(node: AnyNode): AnyNode[] {
  const partsOf = (test: AnyNode): AnyNode[] => {
    if (test.type === 'LogicalExpression') return [test.left, test.right].flatMap(partsOf);
    return test.type === 'UnaryExpression' && test.operator === '!' ? partsOf(test.argument) : [test];
  };
  return 'test' in node && node.test && node.type !== 'SwitchCase' ? partsOf(node.test) : [];
}

function isComparison(node: AnyNode): boolean {
  return node.type === 'BinaryExpression' && COMPARISON.test(node.operator);
}

function isUsedAsIndex(variable: AnyNode, body: AnyNode): boolean {
  const [name] = [...declaredNames(variable), ...namesIn(variable)];
  return nodesIn(body).some(
    (node) => node.type === 'MemberExpression' && node.computed && namesIn(node.property)[0] === name,
  );
}
