import { languageCode, matchingLanguages, Translator, type Catalog } from '@tetris-elements/i18n';
import { languageStore } from '@tetris-elements/store/language-store';
import {
  isOneOf,
  isWholeNumber,
  SETTINGS_EVENT,
  StoredSettings,
  type SettingChecks,
} from '@tetris-elements/store/stored-settings';
import { anyText, attribute, CheckedElement, keyword } from './attributes.js';
import { inheritedLanguage, type Context } from './context.js';
import { freshenMediaQueries } from './fresh-media.js';
import { Lazy } from './lazy.js';
import { Listeners } from './listeners.js';
import { THEME_NAMES, type ThemeName } from './themes.js';
import { rootsOf } from './tree.js';

/** The settings that every game has. */
export interface FrameSettings {
  readonly lang: string;
  readonly theme: ThemeName;
  /** Interface scale in percent, 75 to 200. */
  readonly scale: number;
}

export const FRAME_CHECKS: SettingChecks<FrameSettings> = {
  lang: (value) => typeof value === 'string' && languageCode(value) !== null,
  theme: isOneOf(THEME_NAMES),
  scale: isWholeNumber(75, 200),
};

/**
 * What any game needs as a guest on a page: its language, theme and storage name, and the player's settings.
 *
 * @attr {string} lang - The language; inherited from the nearest ancestor. The player's setting comes first.
 * @attr {string} translations - URLs of XLIFF files, split by spaces, whose languages become available.
 * @attr {'bib' | 'dark' | 'contrast' | 'retro'} theme - The look. The player's setting comes first.
 * @attr {string} storage - A name, such as a user id, that keeps saves, scores and settings apart.
 */
export abstract class Frame<Settings extends FrameSettings> extends CheckedElement {
  static override checkedAttributes: typeof CheckedElement.checkedAttributes = {
    // Checked like the others, but the platform has the property already.
    lang: {
      property: 'lang',
      reader: {
        takes: 'a language code such as de',
        fallback: null,
        read: (text) => languageCode(text) ?? undefined,
      },
    },
  };

  @attribute(keyword(THEME_NAMES)) theme!: ThemeName;
  @attribute(anyText('default')) storage!: string;
  @attribute(anyText(null)) translations!: string | null;

  /** The language, theme, scale and storage name in force. */
  context: Context = { t: new Translator(), theme: 'bib', scale: 100, storage: 'default' };

  /**
   * What the player has chosen, as against the defaults.
   * @internal
   */
  chosen: Partial<Settings> = {};

  private readonly catalogs = new Map<string, Catalog>();
  private readonly languageLoader = new Lazy(this, () => import('./translations.js'));
  private wantedLanguage: string | undefined;
  private readonly pageListeners = new Listeners();
  private readonly languageObserver = new MutationObserver(() => this.refresh());

  /** @param gameName Keeps one game's settings apart from another's. */
  constructor(
    private readonly gameName: string,
    private readonly settingChecks: SettingChecks<Settings>,
  ) {
    super();
  }

  /** False if storage is denied, or the last change of settings didn't fit. Changes still apply on this page. */
  get settingsAreKept(): boolean {
    return this.storedSettings.kept;
  }

  /** Makes a language available to this game. Null takes it away. */
  addLanguage(code: string, catalog: Catalog | null): void {
    if (catalog) this.catalogs.set(code, catalog);
    else this.catalogs.delete(code);
    this.context = { ...this.context, t: new Translator(this.wantedLanguage, this.catalogs) };
    this.refresh();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) freshenMediaQueries(this.shadowRoot!);
    for (const type of ['storage', SETTINGS_EVENT])
      this.pageListeners.add(window, type, () => this.refresh());
    for (const root of rootsOf(this)) {
      this.languageObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pageListeners.clear();
    this.languageObserver.disconnect();
  }

  /** Reads attributes and settings anew. A game extends this to update what it derives from them. */
  protected refresh(): void {
    this.chosen = this.storedSettings.read();
    const { lang, theme = this.theme, scale = 100 } = this.chosen;
    const before = this.context;
    const chosenLanguage = lang && languageCode(lang);
    // A language chosen on another page of the site may not be on offer here.
    const offered = chosenLanguage && matchingLanguages(chosenLanguage, before.t.languages).length;
    const wanted = offered ? chosenLanguage : inheritedLanguage(this);
    const t = wanted === this.wantedLanguage ? before.t : new Translator(wanted, this.catalogs);
    this.wantedLanguage = wanted;
    if (
      t !== before.t ||
      theme !== before.theme ||
      scale !== before.scale ||
      this.storage !== before.storage
    ) {
      this.context = { t, theme, scale, storage: this.storage };
    }
    const loader = this.languageLoader;
    if (this.translations || loader.module || languageStore(this.storage).read().files) {
      void loader.load().then((module) => module?.updateLanguages(this, this.report.bind(this)));
    }
  }

  /** Changes and keeps settings. Null takes a choice back; a bad value is reported and left out. */
  protected configure(changes: object): void {
    const stored = this.storedSettings;
    const entries = Object.entries(changes).filter(([name, value]) => {
      const accepted = stored.accepts(name, value);
      if (!accepted) this.report('invalid-setting', `"${name}" is no setting, or cannot take that value.`);
      return accepted;
    });
    stored.write(Object.fromEntries(entries));
    if (!this.isConnected) this.refresh();
  }

  private get storedSettings(): StoredSettings<Settings> {
    return new StoredSettings(
      `tetris-elements/${this.gameName}/${this.storage}/settings`,
      this.settingChecks,
    );
  }
}
