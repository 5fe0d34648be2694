import { parse, type Identifier, type Literal, type Program } from 'acorn';
import { truncate, type Failure } from '@tetris-elements/bots/hosting';

/** The most bytes of a bot's file. A protocol bot with its WebAssembly inside fits. */
export const BOT_FILE_LIMIT = 10_000_000;

/** An import's specifier, and where its string stands in the source, quotes included. */
export interface Import {
  readonly specifier: string;
  /** What it asks for by name. */
  readonly names: readonly string[];
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export type BotSource =
  | { readonly kind: 'module'; readonly imports: readonly Import[]; readonly hasDefaultExport: boolean }
  /** A classic worker script that speaks the Tetris Bot Protocol. */
  | { readonly kind: 'worker' }
  | { readonly kind: 'broken'; readonly failure: Failure };

/** What a file of JavaScript is, without running it. No engine names the line of a module's syntax error, so this does. */
export function readBotSource(source: string): BotSource {
  if (/\bpostMessage\b/.test(source) && !/\bexport\s+default\b/.test(source)) return { kind: 'worker' };
  try {
    const { body } = parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
    if (!body.some(({ type }) => type.startsWith('Export')))
      return { kind: 'broken', failure: { kind: 'no-function' } };
    return { kind: 'module', imports: body.flatMap(importIn), hasDefaultExport: body.some(exportsDefault) };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    return { kind: 'broken', failure: { kind: 'threw', error: truncate(text), line: loc?.line } };
  }
}

type Statement = Program['body'][number];

const nameOf = (node: Identifier | Literal): string =>
  node.type === 'Identifier' ? node.name : String(node.value);

function exportsDefault(statement: Statement): boolean {
  if (statement.type !== 'ExportNamedDeclaration') return statement.type === 'ExportDefaultDeclaration';
  return statement.specifiers.some(({ exported }) => nameOf(exported) === 'default');
}

/** `export … from` imports too. */
function importIn(statement: Statement): Import | [] {
  if (!('source' in statement) || !statement.source) return [];
  const { value, start, end } = statement.source;
  const names = ('specifiers' in statement ? statement.specifiers : []).flatMap((each) => {
    if (each.type === 'ImportNamespaceSpecifier') return [];
    if (each.type === 'ImportDefaultSpecifier') return 'default';
    return nameOf(each.type === 'ExportSpecifier' ? each.local : each.imported);
  });
  return { specifier: String(value), names, line: statement.loc!.start.line, start, end };
}
