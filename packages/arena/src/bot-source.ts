import { parse, type ImportDeclaration } from 'acorn';
import { clipped, type Failure } from '@tetris-elements/bots/hosting';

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
  | { readonly kind: 'module'; readonly imports: readonly Import[] }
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
    const imports = body
      .filter((node): node is ImportDeclaration => node.type === 'ImportDeclaration')
      .map(importOf);
    return { kind: 'module', imports };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    const words = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    return { kind: 'broken', failure: { kind: 'threw', error: clipped(words), line: loc?.line } };
  }
}

function importOf({ source: { value, start, end }, specifiers, loc }: ImportDeclaration): Import {
  const names = specifiers.flatMap((each) => {
    if (each.type === 'ImportNamespaceSpecifier') return [];
    if (each.type === 'ImportDefaultSpecifier') return 'default';
    return each.imported.type === 'Identifier' ? each.imported.name : String(each.imported.value);
  });
  return { specifier: String(value), names, line: loc!.start.line, start, end };
}
