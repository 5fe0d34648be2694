import { MODES, startRound, type ModeName, type Round, type Setup } from '@tetris-elements/engine';
import {
  DEFAULT_BUTTONS,
  type GameState,
  type RoundChoices,
  type RulesName,
  type Task,
} from '@tetris-elements/protocol';
import { defaultSettings, frozenLike } from '@tetris-elements/protocol/coordinating';
import type { GuestElement } from '@tetris-elements/ui/guest';
import { keysInForce } from './key-choices.js';
import { FIXABLE } from './round-attributes.js';
import { repeatOf, type StoredChoices } from './settings.js';

type InForce = Pick<GameState, 'settings' | 'fixed' | 'task'>;

/** What the page has fixed, else what the player has chosen, else the default. Kept, as every key press asks. */
export class Choices {
  private kept?: InForce;
  private keptFor?: { readonly roundRules?: RulesName };
  /** The choices of a loaded round, less those that the player has made anew since it began. */
  private loaded: Partial<RoundChoices> | null = null;

  constructor(
    private readonly game: GuestElement<StoredChoices>,
    private readonly pageSetup: () => Task,
    private readonly hasOwnBot: () => boolean,
  ) {}

  /** For when an attribute or a setting has changed. */
  forget(): void {
    this.keptFor = undefined;
  }

  /** @param roundRules The rules of the round on show, if any; some defaults follow them. */
  inForce(roundRules?: RulesName): InForce {
    if (!this.keptFor || this.keptFor.roundRules !== roundRules) {
      this.kept = frozenLike(this.kept, this.workOut(roundRules));
      this.keptFor = { roundRules };
    }
    return this.kept!;
  }

  /** Call it with the setup of a loaded round as that begins, and with null when play goes back to the settings. */
  rememberLoaded(setup: Setup | null): void {
    this.loaded =
      setup && Object.fromEntries(FIXABLE.flatMap((name) => (setup[name] ? [[name, setup[name]]] : [])));
  }

  /** A choice that the player makes after loading counts for the next round. */
  noticeChanges(changes: object): void {
    for (const name of FIXABLE) if (name in changes) delete this.loaded?.[name];
  }

  /** What playing a loaded round again means, within what the page has fixed. */
  again({ settings, fixed }: InForce): RoundChoices | null {
    const { loaded } = this;
    const valueOf = (name: keyof RoundChoices): unknown =>
      (fixed.includes(name) ? undefined : loaded![name]) ?? settings[name];
    return loaded && (Object.fromEntries(FIXABLE.map((name) => [name, valueOf(name)])) as RoundChoices);
  }

  /** What the page lays down for a round in this mode. A match against its own bot has no level, and no list ranks it. */
  pageRound(mode: ModeName): Task {
    const isAgainstOwnBot = MODES[mode].match && this.hasOwnBot();
    return { ...this.pageSetup(), ...(isAgainstOwnBot && { opponent: null, ranked: false }) };
  }

  newRound(): Round {
    const repeated = this.again(this.inForce());
    const { settings } = this.inForce(repeated?.rules);
    const { rules, mode, startLevel, opponent } = repeated ?? settings;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
    return startRound({
      rules,
      mode,
      startLevel,
      opponent,
      seed,
      repeat: repeatOf(settings),
      ...this.pageRound(mode),
    });
  }

  private workOut(roundRules?: RulesName): InForce {
    const { context } = this.game;
    const { keys, moreKeys, ...chosen } = this.game.chosen;
    const pageSetup = this.pageSetup();
    const fixed = FIXABLE.filter((name) => name in pageSetup);
    const settings = {
      ...defaultSettings(roundRules ?? pageSetup.rules ?? chosen.rules ?? 'bib', context),
      ...chosen,
      ...Object.fromEntries(fixed.map((name) => [name, pageSetup[name]])),
      keys: keysInForce({ keys, moreKeys }),
      buttons: { ...DEFAULT_BUTTONS, ...chosen.buttons },
      // The chosen language may be one that this page doesn't offer.
      lang: context.t.lang,
    };
    return {
      settings,
      fixed,
      task: pageSetup.ranked ? null : this.pageRound(settings.mode),
    };
  }
}
