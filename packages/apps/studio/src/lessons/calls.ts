// The calls that a teacher lists for a function. Their arguments are read from the syntax tree, so nothing is evaluated.
import {
  parseExpressionAt,
  tokenizer,
  tokTypes,
  type AnyNode,
  type ArrayExpression,
  type Token,
} from 'acorn';

const OPTIONS = { ecmaVersion: 'latest', locations: true } as const;

export interface Call {
  /** It is missing where only the arguments were written. */
  readonly name?: string | undefined;
  readonly args: readonly unknown[];
  /** Counted from 1. */
  readonly line: number;
}

export interface CallProblem {
  readonly reason: 'syntax' | 'no-value';
  readonly line: number;
}

/** Reads `points(3)` or just `3`. A call ends with its line, unless a bracket is still open. */
export function readCalls(text: string): Call[] | CallProblem {
  const calls: Call[] = [];
  let tokens: Token[] = [];
  let depth = 0;
  const finish = (): void => {
    const line = tokens[0]!.loc!.start.line;
    const source = `[${text.slice(tokens[0]!.start, tokens.at(-1)!.end).replace(/;$/, '')}]`;
    const list = parseExpressionAt(source, 0, OPTIONS);
    if (list.type !== 'ArrayExpression' || list.end < source.length) throw new SyntaxError();
    calls.push({ ...callIn(list), line });
    tokens = [];
  };
  const stream = tokenizer(text, OPTIONS);
  for (;;) {
    let token: Token;
    try {
      token = stream.getToken();
    } catch (error) {
      return { reason: 'syntax', line: Object(error).loc?.line ?? 1 };
    }
    const last = tokens.at(-1);
    const isEnd = token.type === tokTypes.eof;
    try {
      if (last && (isEnd || (depth <= 0 && token.loc!.start.line > last.loc!.end.line))) finish();
    } catch (error) {
      return { reason: error instanceof TypeError ? 'no-value' : 'syntax', line: tokens[0]!.loc!.start.line };
    }
    if (isEnd) return calls;
    tokens.push(token);
    depth += Number(/[([{]$/.test(token.type.label)) - Number(/^[)\]}]$/.test(token.type.label));
  }
}

export function writeCall(name: string, args: readonly unknown[]): string {
  return `${name}(${args.map((each) => JSON.stringify(each)).join(', ')})`;
}

function callIn({ elements }: ArrayExpression): Omit<Call, 'line'> {
  const [first] = elements;
  return elements.length === 1 && first?.type === 'CallExpression' && first.callee.type === 'Identifier'
    ? { name: first.callee.name, args: first.arguments.map(valueOf) }
    : { args: elements.map(valueOf) };
}

/** Throws a `TypeError` for anything but a JSON value that is written out. */
function valueOf(node: AnyNode | null): unknown {
  switch (node?.type) {
    case 'Literal':
      if (node.regex || node.bigint || node.value === Infinity) break;
      return node.value;
    case 'TemplateLiteral':
      if (node.expressions.length) break;
      return node.quasis[0]!.value.cooked;
    case 'UnaryExpression': {
      const value = valueOf(node.argument);
      if (typeof value !== 'number' || !['-', '+'].includes(node.operator)) break;
      return node.operator === '-' ? 0 - value : value;
    }
    case 'ArrayExpression':
      return node.elements.map(valueOf);
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.map((each) => {
          if (each.type !== 'Property' || each.computed) throw new TypeError();
          return [each.key.type === 'Identifier' ? each.key.name : valueOf(each.key), valueOf(each.value)];
        }),
      );
  }
  throw new TypeError();
}
