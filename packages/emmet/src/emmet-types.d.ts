// The package has types, but its `exports` hides them. These are the two functions that we call.
declare module 'emmet' {
  import type { Abbreviation, ParserOptions } from '@emmetio/abbreviation';

  export function resolveConfig(config: { options: Record<string, unknown> }): ParserOptions;
  export function markup(abbreviation: Abbreviation, config: ParserOptions): string;
}
