import type { msg as litMsg, StrResult } from '@lit/localize';
import { hasPlaceholders, messageFrom, type Catalog, type Message } from './catalog.js';
import { german } from './german.js';
import { directionOf, matchingLanguages } from './languages.js';

/** Typed like Lit's `msg`, which is how its extractor finds the messages. */
type Msg = typeof litMsg;

/**
 * One game's language. Lit's own runtime has one language a page and can be configured only once, so
 * two games, or a game and its host, would conflict.
 */
export class Translator {
  /** The available language that is closest to the wanted one. */
  readonly lang: string;
  /** The code for `Intl` and the `lang` attribute. It keeps the reader's region, such as `de-AT`. */
  readonly locale: string;
  readonly dir: 'ltr' | 'rtl';
  /** Every language that the player can choose. The order does not depend on which file arrived first. */
  readonly languages: readonly string[];

  private readonly catalogs: readonly Catalog[];
  private fallback?: Translator;
  private numbers?: Intl.NumberFormat;
  private plurals?: Intl.PluralRules;

  /**
   * @param added The languages from files and from `addLanguage`.
   * @param fallbacks The languages that fill the gaps, in turn. English follows, or replaces one that is not available.
   */
  constructor(
    wanted = 'en',
    readonly added: ReadonlyMap<string, Catalog> = new Map(),
    private readonly fallbacks: readonly string[] = [],
  ) {
    this.languages = [...new Set(['de', 'en', ...[...added.keys()].sort()])];
    const matches = matchingLanguages(wanted, this.languages);
    this.lang = matches[0] ?? 'en';
    this.locale = matches.length ? wanted : 'en';
    this.dir = added.has(this.lang) ? directionOf(this.lang) : 'ltr';
    this.catalogs = (matches.length ? matches : ['en']).flatMap((code) => [
      added.get(code) ?? {},
      code === 'de' ? german : {},
    ]);
  }

  /**
   * Translates a message. One that falls back has the numbers and plural forms of the language that it shows in.
   * An id that ends in `.one` or `.other` is a plural form; its first placeholder is the count.
   */
  readonly msg = ((source: string | StrResult, { id }: { id: string }) => this.translate(source, id)) as Msg;

  number(value: number): string {
    this.numbers ??= new Intl.NumberFormat(this.locale);
    return this.numbers.format(value);
  }

  private translate(source: string | StrResult, id: string): string {
    const { strings, values } = typeof source === 'string' ? { strings: [source], values: [] } : source;
    const translation = this.lookUp(id, values);
    if (translation) return this.fill(translation, values);
    if (/^en\b/.test(this.locale)) return this.fill(messageFrom(strings, [...values.keys()]), values);
    this.fallback ??= new Translator(this.fallbacks[0], this.added, this.fallbacks.slice(1));
    const text = this.fallback.translate(source, id);
    return this.fallback.dir === this.dir ? text : isolated(text, this.fallback.dir);
  }

  private fill(message: Message, values: readonly unknown[]): string {
    if (typeof message === 'string') return message;
    return message.map((part) => (typeof part === 'string' ? part : this.text(values[part]))).join('');
  }

  private text(value: unknown): string {
    return typeof value === 'number' ? this.number(value) : String(value ?? '');
  }

  private pluralFormOf(count: number): Intl.LDMLPluralRule {
    this.plurals ??= new Intl.PluralRules(this.locale);
    return this.plurals.select(count);
  }

  private lookUp(id: string, values: readonly unknown[]): Message | undefined {
    const stem = /^(.*\.)(one|other)$/.exec(id)?.[1];
    const ids = stem ? [stem + this.pluralFormOf(Number(values[0])), `${stem}other`] : [id];
    for (const catalog of this.catalogs) {
      for (const candidate of ids) {
        const message = catalog[candidate];
        // The file may have been read before this message was loaded, and so without a check.
        if (message && hasPlaceholders(candidate, message, values.length)) return message;
      }
    }
    return undefined;
  }
}

/** Punctuation or a number at either end would follow the layout's direction, unless the text is isolated. */
function isolated(text: string, dir: 'ltr' | 'rtl'): string {
  return /^[^a-z]|[^a-z]$/i.test(text) ? `${dir === 'ltr' ? '\u2066' : '\u2067'}${text}\u2069` : text;
}
