import {
  hasVariantField,
  MODES,
  ROUND_DEFAULTS,
  startRound,
  variantOf,
  type ModeName,
  type Round,
  type Setup,
  type Variant,
} from '@tetris-elements/engine';
import {
  DEFAULT_BUTTONS,
  type GameState,
  type RoundChoices,
  type RulesName,
  type Settings,
  type PageSetup,
} from '@tetris-elements/protocol';
import { defaultSettings, frozenLike } from '@tetris-elements/protocol/coordinating';
import { pageRoundIn, SETTING_FIELDS, type PageRound } from '@tetris-elements/protocol/round-attributes';
import type { Presentation } from '@tetris-elements/ui/page';
import { extras } from './extras.js';
import { completeKeys, repeatOf } from './settings.js';

type Resolved = Pick<GameState, 'settings' | 'fixed' | 'task' | 'offer'>;

/** What the resolver reads from the game. */
export interface SettingsSource {
  readonly context: Presentation;
  readonly playerSettings: Partial<Settings>;
  readonly opponentBot: unknown;
}

/** Finds the value of each setting: the page's attribute, else the player's choice, else the default. */
export class SettingsResolver {
  page = pageRoundIn({});

  /** The result is cached, because every key press asks for it. */
  private cache?: Resolved;
  private cacheKey?: { readonly roundRules?: RulesName };
  /** The choices of a loaded round, without those that the player has changed since it began. */
  private loaded: Partial<RoundChoices> | null = null;
  private loadedVariant: Variant | null = null;

  constructor(private readonly game: SettingsSource) {}

  /** The name of the page's challenge at this moment, if it has one. */
  get challenge(): string | null {
    return (this.page.challenge && extras?.challenges.nameOf(this.page.challenge)) ?? null;
  }

  /** Call it when an attribute or a setting has changed. */
  update(page: PageRound): void {
    this.page = page;
    this.cacheKey = undefined;
  }

  /** @param roundRules The rules of the round that is shown, if there is one. Some defaults depend on them. */
  resolve(roundRules?: RulesName): Resolved {
    if (!this.cacheKey || this.cacheKey.roundRules !== roundRules) {
      this.cache = frozenLike(this.cache, this.compute(roundRules));
      this.cacheKey = { roundRules };
    }
    return this.cache!;
  }

  /** Call it with the setup of a loaded round when that begins, and with null when the settings apply again. */
  setLoadedSetup(setup: Setup | null): void {
    this.loaded = setup && choicesIn(setup);
    this.loadedVariant = setup && variantOf(setup);
  }

  /** A choice that the player makes after loading counts for the next round. */
  handleConfigure(changes: object): void {
    for (const name of SETTING_FIELDS) if (name in changes) delete this.loaded?.[name];
  }

  /** The choices with which a loaded round is played again, or null if none was loaded. The page's attributes win. */
  choicesToRepeat({ settings, offer }: Resolved): RoundChoices | null {
    return (
      this.loaded &&
      (choicesIn({
        ...settings,
        ...this.loaded,
        ...(offer && !offer.modes.includes(this.loaded.mode!) && { mode: settings.mode }),
        ...choicesIn(this.page.setup),
      }) as RoundChoices)
    );
  }

  /** What the page sets for a round in this mode. A match against the page's own bot has no level and is unranked. */
  pageSetupFor(mode: ModeName, challenge = this.challenge): PageSetup {
    const isAgainstOwnBot = MODES[mode].match && !!this.game.opponentBot;
    return {
      ...this.page.setup,
      ...(challenge && extras!.challenges.setupOf(challenge)),
      ...(isAgainstOwnBot && { opponent: null, ranked: false }),
    };
  }

  newRound(challenge: string | null): Round {
    const repeated = this.choicesToRepeat(this.resolve());
    const { settings } = this.resolve(repeated?.rules);
    const choices = repeated ?? settings;
    return startRound({
      ...choicesIn(choices),
      seed: crypto.getRandomValues(new Uint32Array(1))[0]!,
      repeat: repeatOf(settings),
      ...this.pageSetupFor(choices.mode, challenge),
      ...(this.repeatsVariant && this.loadedVariant),
    });
  }

  /** A variant belongs to the loaded round's rules, so it is repeated unless the player or the page has chosen others. */
  private get repeatsVariant(): boolean {
    const { setup, challenge } = this.page;
    return !!this.loaded?.rules && !!setup.ranked && !(challenge || setup.rules || hasVariantField(setup));
  }

  private compute(roundRules?: RulesName): Resolved {
    const { context, playerSettings: chosen } = this.game;
    const { setup: pageSetup, offer = null } = this.page;
    const fixed = choicesIn(pageSetup);
    const settings = {
      ...defaultSettings(roundRules ?? fixed.rules ?? chosen.rules ?? ROUND_DEFAULTS.rules, context),
      ...chosen,
      // The player may have chosen a match on another page of the site, and could then never start here.
      ...(!extras && chosen.mode && MODES[chosen.mode].match && { mode: ROUND_DEFAULTS.mode }),
      ...(offer && !offer.modes.includes(chosen.mode!) && { mode: offer.defaultMode }),
      ...fixed,
      keys: completeKeys(chosen.keys),
      buttons: { ...DEFAULT_BUTTONS, ...chosen.buttons },
      // The chosen language may be one that this page doesn't offer.
      lang: context.t.lang,
    };
    return {
      settings,
      offer,
      fixed: Object.keys(fixed) as (keyof RoundChoices)[],
      task: pageSetup.ranked ? null : this.pageSetupFor(settings.mode),
    };
  }
}

/** Picks the round fields that are also settings, as far as they are set. */
function choicesIn(source: Pick<PageSetup, keyof RoundChoices>): Partial<RoundChoices> {
  return Object.fromEntries(
    SETTING_FIELDS.filter((name) => source[name]).map((name) => [name, source[name]]),
  );
}
