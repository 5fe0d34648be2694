// Each browser words its errors in its own way. The patterns here cover Chromium, Firefox and Safari.
import type { AnyNode, Program } from 'acorn';
import { truncate } from '@tetris-elements/bots/hosting';
import { similarName } from './similar-name.js';
import {
  declaredNames,
  isFunction,
  lineOf,
  namesIn,
  nodesIn,
  propertyOf,
  targetOf,
  textOf,
  topLevel,
} from './source.js';
import type { Cause, Problem } from './types.js';

const COMMON_NAMES =
  'console Math Number String Array Object Infinity undefined true false null return'.split(' ');
export const VIEW_NAMES = ['placements', 'board', 'piece', 'next', 'hold'];
const MEASURES = ['heights', 'holes', 'roughness'];

export interface ParsedCode {
  readonly code: string;
  readonly program: Program;
  readonly isBot: boolean;
}

/** Explains an error that the code has thrown. */
export function errorProblem(error: string, reported: number | undefined, parsed: ParsedCode): Problem {
  const line = reported && correctedLine(error, reported, parsed.program);
  const inLine = nodesIn(parsed.program).filter(
    (node) => line && lineOf(node) <= line && line <= node.loc!.end.line,
  );
  if (/^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(error))
    return { kind: 'recursion', line: recursiveLine(inLine) ?? line, detail: error };
  return { ...causeOf(error, inLine, parsed), line, detail: error };
}

/** For two errors with variables, Safari names a line that ran earlier. The right one is the next that can cause them. */
function correctedLine(error: string, line: number, program: Program): number {
  const later = nodesIn(program).filter((node) => lineOf(node) >= line);
  let cause: AnyNode | undefined;
  if (error.includes('Attempted to assign to readonly')) {
    const constants = constantsIn(program);
    cause = later
      .flatMap(targetOf)
      .find((node) => node.type !== 'Identifier' || constants.includes(node.name));
  } else if (error.includes('uninitialized variable')) {
    const variables = [...variablesIn(later, 'let'), ...variablesIn(later, 'const')];
    cause = later.find(
      (node) =>
        node.type === 'Identifier' &&
        variables.some((id) => id.start > node.start && namesIn(id).includes(node.name)),
    );
  }
  return cause ? lineOf(cause) : line;
}

/** The patterns that declare variables with `let` or with `const`. */
function variablesIn(nodes: readonly AnyNode[], kind: 'let' | 'const'): AnyNode[] {
  return nodes.flatMap((node) =>
    node.type === 'VariableDeclaration' && node.kind === kind ? node.declarations.map(({ id }) => id) : [],
  );
}

function constantsIn(program: Program): string[] {
  return variablesIn(nodesIn(program), 'const').flatMap(namesIn);
}

/** The stack may run out anywhere in a function. The line that matters is the one where it calls itself. */
function recursiveLine(inLine: readonly AnyNode[]): number | undefined {
  const [call] = inLine
    .filter(isFunction)
    .flatMap((own) =>
      nodesIn(own).filter(
        (node) => node.type === 'CallExpression' && own.id && namesIn(node.callee)[0] === own.id.name,
      ),
    );
  return call && lineOf(call);
}

function causeOf(error: string, inLine: readonly AnyNode[], parsed: ParsedCode): Cause {
  if (/^ReferenceError: .*(before initialization|uninitialized)/.test(error))
    return { kind: 'used-too-early' };
  const unknown = /^ReferenceError: (?:(\S+) is not defined|.* variable:? (\S+))$/.exec(error);
  if (unknown) return unknownName((unknown[1] ?? unknown[2])!, inLine, parsed);
  if (!error.startsWith('TypeError')) return { kind: 'threw' };

  if (/constant variable|to const|read.?only|on string|assign to property .* on "/.test(error))
    return forbiddenAssignment(error, inLine, parsed.program);
  if (/properties of (undefined|null)|(undefined|null) is not an object| is (undefined|null)$/.test(error))
    return { kind: 'no-value', name: emptyExpression(error, inLine, parsed.code) };
  const list = /^TypeError: (\S+) is not iterable$/.exec(error)?.[1];
  if (list) return { kind: 'not-a-list', name: list };
  const name = /^TypeError: (\S+) is not a function(?! or)/.exec(error)?.[1];
  return name ? { kind: 'not-a-function', name } : { kind: 'threw' };
}

function unknownName(name: string, inLine: readonly AnyNode[], { program, isBot }: ParsedCode): Cause {
  const declared = declaredNames(program);
  const loopVariables = inLine.flatMap((node) => {
    if (node.type === 'ForOfStatement') return node.left;
    return node.type === 'ForStatement' && node.init ? targetOf(node.init) : [];
  });
  if (loopVariables.flatMap(namesIn).includes(name)) return { kind: 'undeclared', name };
  if (declared.includes(name)) return { kind: 'out-of-scope', name };
  if (isBot && MEASURES.includes(name)) return { kind: 'not-imported', name };
  const suggestion = similarName(name, [...declared, ...COMMON_NAMES]);
  if (suggestion) return { kind: 'unknown-name', name, suggestion };
  if (inLine.flatMap(targetOf).flatMap(namesIn).includes(name)) return { kind: 'undeclared', name };
  const bot = topLevel(program).get('default');
  if (!isBot || !VIEW_NAMES.includes(name) || !isFunction(bot) || !inLine.includes(bot))
    return { kind: 'unknown-name', name };
  const [view] = bot.params;
  return view?.type === 'Identifier'
    ? { kind: 'unknown-name', name, suggestion: `${view.name}.${name}` }
    : { kind: 'not-a-parameter', name };
}

/** Safari has the same words for a constant and for a character, so the code decides. */
function forbiddenAssignment(error: string, inLine: readonly AnyNode[], program: Program): Cause {
  const constants = constantsIn(program);
  const targets = inLine.flatMap(targetOf);
  const name = targets.flatMap(namesIn).find((each) => constants.includes(each));
  if (name && /const|readonly/.test(error)) return { kind: 'constant', name };
  const hasIndex = targets.some((target) => target.type === 'MemberExpression' && target.computed);
  return { kind: hasIndex && !error.includes('of object') ? 'string-character' : 'threw' };
}

/** The code that gave undefined or null. It is empty where the line has several candidates. */
function emptyExpression(error: string, inLine: readonly AnyNode[], code: string): string {
  const property = /\((?:read|sett)ing '(.*)'\)/.exec(error)?.[1];
  const members = inLine.filter((node) => node.type === 'MemberExpression');
  const named = members.filter(
    (member) =>
      (property && propertyOf(member) === property) ||
      error.includes(` ${textOf(member.object, code)} is `) ||
      error.includes(`(evaluating '${textOf(member, code)}')`),
  );
  const candidates = named.length ? named : members.filter(({ computed }) => property && computed);
  const texts = new Set(candidates.map(({ object }) => textOf(object, code)));
  return texts.size === 1 ? truncate([...texts].join()) : '';
}
