import { DEFAULT_KEYS, type GameState, type RulesName, type Settings } from '@tetris-elements/protocol';
import { defaultSettings, frozenLike } from '@tetris-elements/protocol/coordinating';
import type { GuestElement } from '@tetris-elements/ui/guest';

/** The settings that a page can fix through an attribute. */
const FIXABLE = ['rules', 'mode', 'startLevel'] as const;

type InForce = Pick<GameState, 'settings' | 'fixed'>;

/** What the page has fixed, else what the player has chosen, else the default. Kept, as every key press asks. */
export class Choices {
  private inForce?: InForce;
  private keptFor?: { readonly roundRules?: RulesName };

  constructor(private readonly game: GuestElement<Settings>) {}

  /** For when an attribute or a setting has changed. */
  forget(): void {
    this.keptFor = undefined;
  }

  /** @param roundRules The rules of the round on show, if any; some defaults follow them. */
  under(roundRules?: RulesName): InForce {
    if (!this.keptFor || this.keptFor.roundRules !== roundRules) {
      this.inForce = frozenLike(this.inForce, this.workOut(roundRules));
      this.keptFor = { roundRules };
    }
    return this.inForce!;
  }

  private workOut(roundRules?: RulesName): InForce {
    const { given, chosen, context } = this.game;
    const fixed = FIXABLE.filter((name) => given[name] !== undefined);
    const ofPage: Partial<Settings> = Object.fromEntries(fixed.map((name) => [name, given[name]]));
    const settings = {
      ...defaultSettings(roundRules ?? ofPage.rules ?? chosen.rules ?? 'bib', context),
      ...chosen,
      ...ofPage,
      keys: { ...DEFAULT_KEYS, ...chosen.keys },
      // The chosen language may be one that this page doesn't offer.
      lang: context.t.lang,
    };
    return { settings, fixed };
  }
}
