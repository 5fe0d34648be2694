import type { Contest, Results } from '@tetris-elements/arena';
import type { Translator } from '@tetris-elements/i18n';
import { opponentName } from '@tetris-elements/tetris-ui/names';
import type { BotKit } from '../library.js';
import { remainingBouts, resultsOf } from './contest-run.js';
import type { RosterBot } from './roster.js';

/** Whom a bot meets when it is tried alone in `versus`. */
const SPARRING_LEVEL = 4;

/** Plays one bot's first bout of a contest with these settings. The results have no bout if it is stopped. */
export async function playTrial(
  bot: RosterBot,
  settings: Contest,
  kit: BotKit,
  t: Translator,
  signal: AbortSignal,
): Promise<Results> {
  const partner = { name: opponentName(SPARRING_LEVEL, t), source: '', level: SPARRING_LEVEL };
  const entrants = settings.discipline === 'versus' ? [bot, partner] : [bot];
  const trial = { id: bot.id, settings: { ...settings, rounds: 1 }, entrants, bouts: [] };
  for await (const bout of remainingBouts(trial, kit, signal)) return resultsOf({ ...trial, bouts: [bout] });
  return resultsOf(trial);
}
