// The order in which a show is played. The teacher goes from one step to the next.
import type { Duel, Race, Show } from './show.js';

export type Step =
  | { readonly scene: 'title' | 'table' }
  | { readonly scene: 'race' | 'standings'; readonly race: Race }
  | { readonly scene: 'bracket'; readonly duel: Duel }
  | DuelStep
  /** The places from `from` to 3 have been revealed. */
  | { readonly scene: 'podium'; readonly from: number };

export interface DuelStep {
  readonly scene: 'duel';
  readonly duel: Duel;
  /** The index of the match that is played. */
  readonly match: number;
  /** The rest of the series is counted up after this match. */
  readonly isLast: boolean;
}

/** Unless `playsAll` is set, only the first and the last of several races are played, and one match of a duel. */
export function stepsOf({ acts, places }: Show, playsAll: boolean): Step[] {
  const isRace = (index: number): boolean => acts[index]?.kind === 'race';
  const hasBracket = acts.filter(({ kind }) => kind === 'duel').length > 1;
  const isPlayed = (index: number): boolean => playsAll || !isRace(index - 1) || !isRace(index + 1);
  const steps: Step[] = [{ scene: 'title' }];
  for (const [index, act] of acts.entries()) {
    if (act.kind === 'race') {
      if (isPlayed(index)) steps.push({ scene: 'race', race: act });
      // The standings after the last act are those that the podium reveals.
      if (index < acts.length - 1 && (isPlayed(index) || isPlayed(index + 1)))
        steps.push({ scene: 'standings', race: act });
    } else {
      if (hasBracket) steps.push({ scene: 'bracket', duel: act });
      const played = playsAll && act.matches.length ? [...act.matches.keys()] : [firstDecidedMatch(act)];
      for (const match of played)
        steps.push({ scene: 'duel', duel: act, match, isLast: match === played.at(-1) });
    }
  }
  const taken = [3, 2, 1].filter((place) => places.some((row) => row.place === place));
  if (taken.length) steps.push(...[4, ...taken].map((from) => ({ scene: 'podium' as const, from })));
  return [...steps, { scene: 'table' }];
}

/** Good bots draw most of their matches, and one with a winner is better to watch. If all are drawn, it is the first. */
function firstDecidedMatch({ matches }: Duel): number {
  const index = matches.findIndex(({ winner }) => winner !== null);
  return Math.max(0, index);
}
