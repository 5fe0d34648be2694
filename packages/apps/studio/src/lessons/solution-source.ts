// What the studio reads from the text of a solution, without running it.
import { parse, type AnyNode, type Function as FunctionNode } from 'acorn';
import { isFunction, nodesIn, PARSER_OPTIONS, topLevel } from '@tetris-elements/lab/source';

interface MainFunction {
  readonly name: string;
  /** The function with its parameters and an empty body. */
  readonly starter: string;
}

/** Whether the code names `Date` or `Math.random`. It must have no syntax error. */
export function usesChanceOrClock(code: string): boolean {
  return nodesIn(parse(code, PARSER_OPTIONS)).some(
    (node) =>
      (node.type === 'Identifier' || node.type === 'MemberExpression') &&
      /^(Date|Math\s*\.\s*random)$/.test(code.slice(node.start, node.end)),
  );
}

/**
 * Finds the function of this name, or else the first one that no other function uses. It gives null if there is none,
 * and undefined if the code has a syntax error.
 */
export function mainFunction(code: string, name?: string): MainFunction | null | undefined {
  let declared: [string, AnyNode][];
  try {
    declared = [...topLevel(parse(code, PARSER_OPTIONS))];
  } catch {
    return undefined;
  }
  const functions = declared.filter((entry): entry is [string, AnyNode & FunctionNode] =>
    isFunction(entry[1]),
  );
  const used = new Set(
    functions.flatMap(([own, { body }]) =>
      nodesIn(body).flatMap((node) => (node.type === 'Identifier' && node.name !== own ? node.name : [])),
    ),
  );
  const found = name
    ? functions.find(([own]) => own === name)
    : (functions.find(([own]) => !used.has(own)) ?? functions[0]);
  if (!found) return null;
  const parameters = found[1].params.map(({ start, end }) => code.slice(start, end)).join(', ');
  return { name: found[0], starter: `function ${found[0]}(${parameters}) {\n  \n}` };
}
