import { RULES_REVISION, startRound, type Round } from '@tetris-elements/engine';
import {
  DEFAULT_BUTTONS,
  type GameState,
  type RulesName,
  type Settings,
  type Task,
} from '@tetris-elements/protocol';
import { defaultSettings, frozenLike } from '@tetris-elements/protocol/coordinating';
import type { GuestElement } from '@tetris-elements/ui/guest';
import { keysInForce } from './key-choices.js';
import { setupIn, type RoundAttributes } from './round-attributes.js';
import { repeatOf, type StoredChoices } from './settings.js';

/** The settings that a page can fix through an attribute. */
const FIXABLE = ['rules', 'mode', 'startLevel'] as const;

type InForce = Pick<GameState, 'settings' | 'fixed' | 'task'>;

/** What the page has fixed, else what the player has chosen, else the default. Kept, as every key press asks. */
export class Choices {
  private inForce?: InForce;
  private keptFor?: { readonly roundRules?: RulesName };

  constructor(private readonly game: GuestElement<StoredChoices> & RoundAttributes) {}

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

  /** As much of the next round as the page has laid down. */
  get pageSetup(): Task {
    return { ...this.fixedSettings, ...setupIn(this.game) };
  }

  newRound(): Round {
    const { settings } = this.under();
    const { rules, mode, startLevel } = settings;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
    return startRound({
      revision: RULES_REVISION,
      rules,
      mode,
      startLevel,
      seed,
      repeat: repeatOf(settings),
      ...this.pageSetup,
    });
  }

  private get fixedSettings(): Partial<Pick<Settings, (typeof FIXABLE)[number]>> {
    const { given } = this.game;
    return Object.fromEntries(
      FIXABLE.filter((name) => given[name] !== undefined).map((name) => [name, given[name]]),
    );
  }

  private workOut(roundRules?: RulesName): InForce {
    const { context } = this.game;
    const { keys, moreKeys, ...chosen } = this.game.chosen;
    const { fixedSettings: ofPage, pageSetup } = this;
    const settings = {
      ...defaultSettings(roundRules ?? ofPage.rules ?? chosen.rules ?? 'bib', context),
      ...chosen,
      ...ofPage,
      keys: keysInForce({ keys, moreKeys }),
      buttons: { ...DEFAULT_BUTTONS, ...chosen.buttons },
      // The chosen language may be one that this page doesn't offer.
      lang: context.t.lang,
    };
    return {
      settings,
      fixed: FIXABLE.filter((name) => name in ofPage),
      task: pageSetup.ranked ? null : pageSetup,
    };
  }
}
