import type { Value } from '../run/types.js';

/** The indexes and keys that lead to a part of a value. In a string, the last one is the index of a character. */
export type Path = readonly (number | string)[];

export interface Token {
  readonly text: string;
  readonly isString?: boolean;
  readonly isMarked?: boolean;
}

export interface WrittenValue {
  readonly tokens: readonly Token[];
  readonly isCut: boolean;
}

interface Options {
  /** The most characters to write. */
  readonly limit: number;
  /** Gives each row of a board, and each part of a long value, a line of its own. */
  readonly hasLines?: boolean;
  readonly mark?: Path | undefined;
}

const LINE_LENGTH = 40;

/** Writes a value as JavaScript, in the way that a beginner would type it. */
export function writeValue(value: Value, { limit, hasLines, mark }: Options): WrittenValue {
  const tokens: Token[] = [];
  let room = limit;
  for (const token of tokensOf(value, hasLines ? '\n' : undefined, mark)) {
    if (token.text.length > room) {
      return { tokens: [...tokens, { ...token, text: `${token.text.slice(0, room)}…` }], isCut: true };
    }
    tokens.push(token);
    room -= token.text.length;
  }
  return { tokens, isCut: false };
}

/** A value in one line, short enough for a sentence. */
export function shortText(value: Value): string {
  return tokensText(writeValue(value, { limit: LINE_LENGTH }).tokens);
}

/** A path as it is written after a variable, such as `[2].lines`. */
export function pathText(path: Path): string {
  return path.map((step) => (isName(step) ? `.${step}` : `[${JSON.stringify(step)}]`)).join('');
}

export function keyText(key: number | string): string {
  return isName(key) ? String(key) : JSON.stringify(key);
}

const isName = (key: number | string): boolean => /^[\p{L}_$][\p{L}\d_$]*$/u.test(String(key));
export const tokensText = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join('');

/** `newline` is a line break with the present indentation. Without it, all is written in one line. */
function tokensOf(value: Value, newline?: string, mark?: Path): Token[] {
  if (mark?.length === 0) return tokensOf(value, newline).map((token) => ({ ...token, isMarked: true }));
  switch (value.type) {
    case 'string':
      return stringTokens(value.value + (value.omitted ? '…' : ''), mark?.[0]);
    case 'array':
    case 'object':
      return listTokens(value, newline, mark);
    case 'boolean':
    case 'number':
      return [{ text: String(value.value) }];
    case 'function':
      return [{ text: `function ${value.name}() {…}` }];
    case 'promise':
      return [{ text: 'Promise' }];
    case 'other':
      return [{ text: value.text }];
    case 'cycle':
    case 'too-deep':
      return [{ text: '…' }];
    default:
      return [{ text: value.type }];
  }
}

function stringTokens(text: string, index: number | string | undefined): Token[] {
  if (typeof index !== 'number') return [{ text: JSON.stringify(text), isString: true }];
  const escaped = (from: number, to?: number) => JSON.stringify(text.slice(from, to)).slice(1, -1);
  return [
    { text: `"${escaped(0, index)}`, isString: true },
    { text: escaped(index, index + 1), isString: true, isMarked: true },
    { text: `${escaped(index + 1)}"`, isString: true },
  ];
}

function listTokens(
  value: Extract<Value, { type: 'array' | 'object' }>,
  newline?: string,
  mark?: Path,
): Token[] {
  const isArray = value.type === 'array';
  const entries = isArray ? value.items.map((item, index) => [index, item] as const) : value.entries;
  if (!entries.length && !value.omitted) return [{ text: isArray ? '[]' : '{}' }];
  const inner = newline && `${newline}  `;
  const parts = entries.map(([key, part]) => [
    ...(isArray ? [] : [{ text: `${keyText(key)}: ` }]),
    ...tokensOf(part, inner, mark?.[0] === key ? mark.slice(1) : undefined),
  ]);
  if (value.omitted) parts.push([{ text: '…' }]);
  const areRows =
    entries.length > 1 && entries.some(([, part]) => part.type === 'string' && part.value.length > 1);
  const areNumbers = isArray && entries.every(([, part]) => part.type === 'number');
  const text = parts.map(tokensText).join(', ');
  const isBroken =
    newline && !areNumbers && ((isArray && areRows) || text.length > LINE_LENGTH || text.includes('\n'));
  // A cell's `[x, y]` stays in one line.
  const space = areNumbers && entries.length === 2 ? '\u00a0' : ' ';
  const padding = isArray ? '' : ' ';
  const [first, between, last] = isBroken ? [inner, inner, newline] : [padding, space, padding];
  return [
    { text: `${isArray ? '[' : '{'}${first}` },
    ...parts.flatMap((part, index) => (index ? [{ text: `,${between}` }, ...part] : part)),
    { text: `${last}${isArray ? ']' : '}'}` },
  ];
}
