import { LitElement } from 'lit';
import { languageCode, type Catalog } from '@tetris-elements/i18n';
import {
  isOneOf,
  isWholeNumber,
  StoredSettings,
  watchSettings,
  type SettingChecks,
} from '@tetris-elements/store/settings';
import {
  defaultPresentation,
  pageLanguages,
  rootsOf,
  THEME_CHOICES,
  whileConnected,
  type CommonSettings,
  type Presentation,
  type ThemeChoice,
} from '../page/index.js';
import { anyText, keyword, language } from './attribute-readers.js';
import { AutoThemeController } from './auto-theme.js';
import {
  attribute,
  readAttribute,
  removeEarlyProperties,
  type CheckedAttributes,
} from './checked-attributes.js';
import { Languages } from './languages.js';
import { createShadowRoot } from './shadow-root.js';

export const COMMON_CHECKS: SettingChecks<CommonSettings> = {
  lang: (value) => typeof value === 'string' && languageCode(value) !== null,
  theme: isOneOf(THEME_CHOICES),
  scale: isWholeNumber(75, 200),
};

/**
 * The base class of a game's outermost element. It works out `context` from the page's attributes and the player's settings.
 *
 * @attr {string} lang - The language, such as `de`. Without it, the nearest ancestor's `lang` applies, else English. The player's setting comes first. Gaps in a translation show in the next language further out.
 * @attr {string} translations - URLs of XLIFF files, split by spaces, whose languages become available.
 * @attr {'bib' | 'dark' | 'contrast' | 'retro' | 'auto'} [theme='bib'] - The look; `auto` follows the page's colour scheme. The player's setting comes first.
 * @attr {string} [storage='default'] - A name, such as a user id, that keeps saves, scores and settings apart.
 */
export abstract class ContextProviderElement<Settings extends CommonSettings> extends LitElement {
  /**
   * `@attribute` adds to these. The platform has a property for `lang` already.
   * @internal
   */
  static checkedAttributes: CheckedAttributes = { lang: { property: 'lang', reader: language } };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(this.checkedAttributes)];
  }

  @attribute(keyword(THEME_CHOICES)) theme!: ThemeChoice;
  @attribute(anyText('default')) storage!: string;
  @attribute(anyText(null)) translations!: string | null;

  /** What is in force: the translator `t`, the `theme`, the `scale` in percent and the `storage` name. */
  context: Presentation = defaultPresentation();

  /**
   * The valid values that the page has set, by property name.
   * @internal
   */
  readonly attributeValues: Record<string, unknown> = {};

  /**
   * The settings that the player has chosen. It has no defaults.
   * @internal
   */
  playerSettings: Partial<Settings> = {};

  /** The context from the element's own attributes and settings. It is `context`, unless the element uses another element's. */
  protected ownContext = this.context;

  private readonly earlyProperties = removeEarlyProperties(this);
  private readonly earlyErrors: [code: string, message: string][] = [];
  private readonly autoTheme = new AutoThemeController(this, () => this.refresh());
  private readonly languages = new Languages(
    this,
    () => this.refresh(),
    (code, message) => this.report(code, message),
  );

  /** @param gameName Separates one game's settings from another's. */
  constructor(
    private readonly gameName: string,
    private readonly settingChecks: SettingChecks<Settings>,
  ) {
    super();
    whileConnected(this, (signal) => this.watchPage(signal));
  }

  /** False if storage is denied, or the last change of settings didn't fit. Changes still apply on this page. */
  get settingsAreKept(): boolean {
    return this.storedSettings.isPersistent;
  }

  /** Makes the language with this code available. The catalog has its messages by id; null takes the language away. */
  addLanguage(code: string, catalog: Catalog | null): void {
    this.languages.set(code, catalog);
    this.refresh();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    Object.assign(this, Object.fromEntries(this.earlyProperties.splice(0)));
    this.refresh();
  }

  override attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    super.attributeChangedCallback(name, before, text);
    if (before === text || !(name in (this.constructor as typeof ContextProviderElement).checkedAttributes))
      return;
    const error = readAttribute(this, name, text);
    this.refresh();
    if (error) this.report('invalid-attribute', error);
  }

  protected override createRenderRoot(): ShadowRoot {
    return createShadowRoot(this);
  }

  protected override firstUpdated(): void {
    for (const [code, message] of this.earlyErrors.splice(0)) this.report(code, message);
  }

  /** Reads the attributes and settings again. A game extends this to update what it derives from them. */
  protected refresh(): void {
    const { storage, languages, ownContext: before } = this;
    this.playerSettings = this.storedSettings.read();
    const { lang, scale = 100 } = this.playerSettings;
    const theme = this.autoTheme.resolve(this.playerSettings.theme ?? this.theme);
    languages.useFiles(this.translations?.split(/\s+/) ?? [], storage);
    const t = languages.translatorFor(lang, pageLanguages(this));
    const isSame =
      t === before.t && theme === before.theme && scale === before.scale && storage === before.storage;
    if (!isSame) this.ownContext = { t, theme, scale, storage };
    this.context = this.ownContext;
  }

  /** Changes and stores settings. Null resets a setting; an invalid value is reported and left out. */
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

  /** Reports an error to the page's author. Before the first render it is queued, so that a script can add a listener. */
  protected report(code: string, message: string): void {
    if (!this.hasUpdated) {
      this.earlyErrors.push([code, message]);
      return;
    }
    console.warn(`<${this.localName}>: ${message}`);
    this.dispatchError(code, message);
  }

  protected abstract dispatchError(code: string, message: string): void;

  private watchPage(signal: AbortSignal): void {
    watchSettings(() => this.refresh(), signal);
    const observer = new MutationObserver(() => this.refresh());
    for (const root of rootsOf(this)) observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  private get storedSettings(): StoredSettings<Settings> {
    return new StoredSettings(
      `tetris-elements/${this.gameName}/${this.storage}/settings`,
      this.settingChecks,
    );
  }
}
