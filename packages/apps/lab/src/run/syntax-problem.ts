import { getLineInfo, parse, tokenizer, type Program, type Token } from 'acorn';
import { truncate } from '@tetris-elements/bots/hosting';
import { similarName } from './similar-name.js';
import { PARSER_OPTIONS } from './source.js';
import type { Problem } from './types.js';

const KEYWORDS = 'function return const let if else for while export default import'.split(' ');
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '${': '}' };

/** What the line of a syntax error looks like after a typical mistake. */
const LINE_MISTAKES = [
  [/^\s*for\s*\((?!.*\b(of|in)\b)[^;]*,[^;]*;?[^;]*\)\s*\{?\s*$/, 'for-semicolons'],
  [/^[\s}]*(else\s+)?(if|for|while)\s+[^\s(]/, 'condition-brackets'],
  [/=<|[\w\]]\.\w+\s*=>|\]\s*=>/, 'reversed-operator'],
] as const;

/** The syntax tree of some code, or why it has none. */
export function parseCode(code: string): Program | Problem {
  try {
    return parse(code, PARSER_OPTIONS);
  } catch (error) {
    const { message, pos = 0 } = error as SyntaxError & { pos?: number };
    const detail = truncate(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`);
    // An error at the very end belongs to the last line with code.
    const { line } = getLineInfo(code, Math.min(pos, code.trimEnd().length));
    return { line, detail, ...causeOf(code, message, pos) };
  }
}

function causeOf(code: string, message: string, position: number): Problem {
  const character = code.charAt(position);
  if (message.startsWith('Unterminated string')) return { kind: 'unclosed-text', character };
  if (message.startsWith('Unterminated template')) return { kind: 'unclosed-text', character: '`' };
  if (/[„“”‚‘’´«»]/.test(character)) return { kind: 'wrong-quote', character };
  const lineText = (code.split('\n')[getLineInfo(code, position).line - 1] ?? '')
    .slice(0, 200)
    .replace(/\/\/.*/, '');
  const mistake = LINE_MISTAKES.find(([pattern]) => pattern.test(lineText));
  if (mistake) return { kind: mistake[1] };
  const name = /^Identifier '(.+)' has already been declared/.exec(message)?.[1];
  if (name) return { kind: 'declared-twice', name: truncate(name) };

  const tokens: Token[] = [];
  try {
    for (const token of tokenizer(code, PARSER_OPTIONS)) tokens.push(token);
  } catch (error) {
    // A missing quote can first show as an unexpected word.
    const { message: later, pos } = error as SyntaxError & { pos: number };
    if (pos <= position) return { kind: 'syntax' };
    return { line: getLineInfo(code, pos).line, ...causeOf(code, later, pos) };
  }
  return bracketProblem(code, tokens) ?? misspeltKeyword(code, tokens, position) ?? { kind: 'syntax' };
}

/** The parser notices a missing bracket only later, often at the end of the code. This finds the line where it belongs. */
function bracketProblem(code: string, tokens: readonly Token[]): Problem | undefined {
  const lines = code.split(/\r\n|[\n\r\u2028\u2029]/);
  const open: { character: string; line: number; indent: number }[] = [];
  /** The first block whose closing brace stands further left than its start. That brace was meant for an outer block. */
  let suspect: (typeof open)[number] | undefined;
  let justClosed: typeof suspect;
  const unclosed = (bracket: (typeof open)[number]): Problem => {
    const { character, line } = bracket.character === '}' ? (suspect ?? bracket) : bracket;
    return { kind: 'unclosed', character, line };
  };
  for (const { type, loc } of tokens) {
    const { line, column } = loc!.start;
    const closer = CLOSERS[type.label];
    // After a condition of several lines, a block has the indentation of the first one.
    if (closer)
      open.push({ character: closer, line, indent: justClosed?.indent ?? lines[line - 1]!.search(/\S/) });
    justClosed = undefined;
    if (!/^[)\]}]$/.test(type.label)) continue;
    if (!open.some(({ character }) => character === type.label))
      return { kind: 'unopened', character: type.label, line };
    justClosed = open.pop()!;
    if (justClosed.character !== type.label) return unclosed(justClosed);
    if (type.label === '}' && column < justClosed.indent) suspect ??= justClosed;
  }
  return open.length ? unclosed(open.at(-1)!) : undefined;
}

/** Finds a word such as `retrun` or `Function` in the line of the error, up to the error. */
function misspeltKeyword(code: string, tokens: readonly Token[], position: number): Problem | undefined {
  const { line } = getLineInfo(code, position);
  const inLine = tokens.filter(({ loc, start }) => loc!.start.line === line && start <= position);
  for (let index = 0; index < inLine.length; index++) {
    const { type, start, end } = inLine[index]!;
    // In correct code, only a keyword is followed directly by a name or a value.
    const isFollowed = /^(name|num|string|true|false|function|default|\{)$/.test(
      inLine[index + 1]?.type.label ?? '',
    );
    const name = code.slice(start, end);
    const isCapitalized = name !== name.toLowerCase() && KEYWORDS.includes(name.toLowerCase());
    if (type.label !== 'name' || KEYWORDS.includes(name) || !(isFollowed || isCapitalized)) continue;
    const suggestion = similarName(name, KEYWORDS);
    if (suggestion) return { kind: 'unknown-name', name, suggestion };
  }
  return undefined;
}
