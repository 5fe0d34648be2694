import { isRace, variantKey } from '@tetris-elements/engine';
import type { Translator } from '@tetris-elements/i18n';
import type { Coordinator, GameState } from '@tetris-elements/protocol';
import { localList, type TopList } from '@tetris-elements/store';
import { challengeLabel, roundNames, variantText } from '../names/index.js';
import { databaseOf, keepsScores, sharedScoresOf } from './shared/game-store.js';

/** What the rounds of one list have in common. */
export type RoundKind = Pick<GameState, 'rules' | 'mode' | 'variant' | 'challenge'>;

/** Whether a round of this kind can enter a list. None can on a page that sets a task, or against a page's own bot. */
export function hasScoreList(state: GameState): boolean {
  return !state.task && state.opponent?.level !== null && keepsScores(state);
}

/** The list of a race holds times, and that of a match the levels that were beaten. */
export function listFor(game: Coordinator, kind: RoundKind): TopList {
  // A coordinator that the page wrote itself may know no variant and no challenge.
  const { rules, mode, variant = null, challenge = null } = kind;
  const [name, lowestWins] = [listNameOf(kind), isRace(mode)];
  const local = { database: databaseOf(game), name, lowestWins, keepsHistory: true };
  const info = { name, rules, mode, variant, challenge, lowestWins };
  return sharedScoresOf(game)?.list(local, info) ?? localList(local);
}

/** The names are stored, so they never change. docs/contribute/formats.md lists them. */
export function listNameOf({ rules, mode, variant, challenge }: RoundKind): string {
  const name = `${rules}/${mode}${variant ? `/${variantKey(variant)}` : ''}`;
  return challenge ? `${prefixOf(challenge)}/${name}:${challenge}` : name;
}

/** The database keeps only the latest of the daily and weekly lists. */
function prefixOf(challenge: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(challenge)) return 'daily';
  return /^\d{4}-W\d\d$/.test(challenge) ? 'weekly' : 'challenge';
}

export function listHeading({ rules, mode, variant, challenge }: RoundKind, t: Translator): string {
  const names = roundNames(t);
  return [
    challenge && challengeLabel(challenge, t),
    names[rules],
    names[mode],
    variant && variantText(variant, t),
  ]
    .filter(Boolean)
    .join(' · ');
}
