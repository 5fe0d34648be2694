// The package has types, but its `exports` hides them. These are the two functions that we call.
declare module 'emmet' {
  import type { Abbreviation, ParserOptions } from '@emmetio/abbreviation';

  interface Config extends ParserOptions {
    readonly snippets: Record<string, string | undefined>;
    readonly options: Readonly<Record<'inlineElements' | 'output.booleanAttributes', string[]>>;
  }

  export function resolveConfig(config: { options: Record<string, unknown> }): Config;
  export function markup(abbreviation: string | Abbreviation, config: Config): string;
}
