// Problems with the function that the user is asked to write.
import type { AnyNode, Program } from 'acorn';
import { VIEW_NAMES } from './error-problem.js';
import { similarName } from './similar-name.js';
import {
  declaredNames,
  isFunction,
  lineOf,
  namesIn,
  nodesIn,
  propertyOf,
  targetOf,
  topLevel,
} from './source.js';
import type { Problem } from './types.js';

/** Explains that there is no function of this name. */
export function missingFunction(program: Program, name: string): Problem {
  const functions = new Map([...topLevel(program)].filter(([, node]) => isFunction(node)));
  const suggestion = similarName(name, [...functions.keys()]);
  const meant = suggestion ? functions.get(suggestion) : undefined;
  return { kind: 'no-function', name, suggestion, line: meant && lineOf(meant) };
}

/** Finds `bot(board, placements)`, where the braces around the parameters are missing. */
export function missingBraces(program: Program): Problem | undefined {
  const bot = topLevel(program).get('default');
  const names = isFunction(bot)
    ? bot.params.map((each) => (each.type === 'Identifier' ? each.name : ''))
    : [];
  if (names.length < 2 || !names.every((name) => VIEW_NAMES.includes(name))) return undefined;
  return { kind: 'no-braces', name: names.join(', '), line: lineOf(bot!) };
}

/** Explains why a function has returned undefined. A bot's function has the name `default`. */
export function missingReturn(program: Program, declaredAs: string): Problem {
  const declared = topLevel(program);
  const first = declared.get(declaredAs);
  const node = first?.type === 'Identifier' ? declared.get(first.name) : first;
  const name =
    declaredAs === 'default' ? (namesIn(isFunction(node) ? node.id : first)[0] ?? 'bot') : declaredAs;
  if (!isFunction(node) || node.expression)
    return { kind: 'returned-undefined', name, line: node && lineOf(node) };

  const own = nodesIn(node.body, (inner) => !isFunction(inner));
  const returns = own.filter((each) => each.type === 'ReturnStatement' && each.argument);
  if (!returns.length) {
    const print = own.filter((each) => propertyOf(each) === 'log').at(-1);
    return { kind: print ? 'printed-not-returned' : 'no-return', name, line: lineOf(print ?? node) };
  }
  if (!alwaysReturns(node.body)) return { kind: 'not-always-returned', name, line: node.loc!.end.line };
  return { kind: 'returned-undefined', name, line: lineOf(returns.length > 1 ? node : returns[0]!) };
}

/** Whether `missingReturn` has found no `return` with a value in the function. */
export function neverReturns({ kind }: Problem): boolean {
  return kind === 'no-return' || kind === 'printed-not-returned';
}

/** Finds a variable outside all functions that a function changes, so that one call affects the next. */
export function keptVariable(program: Program): Problem | undefined {
  const outer = topLevel(program);
  const changed = [...outer.values()]
    .filter(isFunction)
    .flatMap((each) => {
      const own = declaredNames(each);
      return nodesIn(each)
        .flatMap(changedName)
        .filter((name) => !own.includes(name));
    })
    .find((name) => outer.has(name));
  return changed ? { kind: 'kept-variable', name: changed, line: lineOf(outer.get(changed)!) } : undefined;
}

/** The variable that an assignment or a call such as `rows.push(row)` changes. */
function changedName(node: AnyNode): string[] {
  const isChangingCall =
    node.type === 'CallExpression' &&
    /^(push|pop|shift|unshift|splice|add|set)$/.test(propertyOf(node.callee) ?? '');
  let [target] = isChangingCall ? [node.callee as AnyNode] : [targetOf(node)].flat();
  while (target?.type === 'MemberExpression') target = target.object;
  return namesIn(target);
}

function alwaysReturns(node: AnyNode | null | undefined): boolean {
  if (node?.type === 'BlockStatement') return node.body.some(alwaysReturns);
  if (node?.type === 'IfStatement') return alwaysReturns(node.consequent) && alwaysReturns(node.alternate);
  return node?.type === 'ReturnStatement' || node?.type === 'ThrowStatement';
}
