// The entry `tetris-elements/bots`. The core has no messages, so this file adds them to the faults of `playRound`.
import * as core from '@tetris-elements/bots';
import { Translator } from '@tetris-elements/i18n';
import { failureText } from '@tetris-elements/tetris-ui/bot-failures';

export { builtInBot, heights, holes, paceOf, roughness, viewOf } from '@tetris-elements/bots';
export type { Bot, BotPlacement, BotView } from '@tetris-elements/bots';

export type Fault = core.Fault & { readonly message: string };

export interface PlayOptions extends core.PlayOptions {
  /** The language of a fault's message. */
  readonly lang?: string;
}

export interface PlayedRound extends core.PlayedRound {
  readonly fault: Fault | null;
  readonly faults: readonly Fault[];
}

/** Lets a bot play a round to its end. If a bot fails, the `message` of its fault says why. */
export async function playRound(bot: core.Bot, { lang, ...options }: PlayOptions = {}): Promise<PlayedRound> {
  const played = await core.playRound(bot, options);
  const faults = played.faults.map((fault) => ({
    ...fault,
    message: failureText(fault, new Translator(lang)),
  }));
  return { ...played, fault: faults[0] ?? null, faults };
}
