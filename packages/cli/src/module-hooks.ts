// Lets a pupil's file load in any folder, also where nothing is installed and no package.json calls it a module.
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';

export interface BotModule {
  readonly url: string;
  /** Decoded already, as Node reads only UTF-8. */
  readonly source: string;
}

let bot: BotModule;

export const initialize: InitializeHook<BotModule> = (data) => {
  bot = data;
};

/** From here, the package's name means the package that this command is part of. */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(
    specifier,
    specifier.startsWith('tetris-elements/') ? { ...context, parentURL: import.meta.url } : context,
  );

export const load: LoadHook = (url, context, next) =>
  url === bot.url ? { format: 'module', source: bot.source, shortCircuit: true } : next(url, context);
