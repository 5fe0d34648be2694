import { fieldsOfKind, MODES, type ModeName, type Setup } from '@tetris-elements/engine';

/** The part of a round's setup that a page has set. */
export type PageSetup = Partial<Setup>;

/** Whether a setup has every value that the page has set. It may come from anywhere, such as a damaged save. */
export function fitsPageSetup(setup: unknown, pageSetup: PageSetup): boolean {
  const fields = Object(setup) as Record<string, unknown>;
  // A page may set the opponent and leave the mode to the player.
  const applies = (name: string): boolean => name !== 'opponent' || MODES[fields.mode as ModeName]?.match;
  return Object.entries(pageSetup).every(
    ([name, value]) => !applies(name) || String(fields[name] ?? null) === String(value),
  );
}

const PUZZLE_FIELDS = fieldsOfKind('puzzle');

export function setsPuzzle(pageSetup: PageSetup): boolean {
  // An empty list counts as not set, like an empty text.
  return PUZZLE_FIELDS.some((name) => String(pageSetup[name] ?? ''));
}
