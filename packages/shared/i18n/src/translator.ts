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
  /** For `Intl` and the `lang` attribute: keeps the reader's region, such as `de-AT`. */
  readonly locale: string;
  readonly dir: 'ltr' | 'rtl';
  /** Every language that the player can choose. */
  readonly languages: readonly string[];

  private readonly catalogs: readonly Catalog[];
  private numbers?: Intl.NumberFormat;
  private plurals?: Intl.PluralRules;

  constructor(wanted = 'en', added: ReadonlyMap<string, Catalog> = new Map()) {
    this.languages = [...new Set(['de', 'en', ...added.keys()])];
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
   * Translates a message, or falls back to its English source. Numbers in placeholders are formatted.
   * An id that ends in `.one` or `.other` is a plural form; its first placeholder is the count.
   */
  readonly msg = ((source: string | StrResult, { id }: { id: string }): string => {
    const { strings, values } = typeof source === 'string' ? { strings: [source], values: [] } : source;
    const translation = this.lookUp(id, values);
    if (translation) return this.fill(translation, values);
    const english = this.fill(messageFrom(strings, [...values.keys()]), values);
    return this.dir === 'rtl' ? leftToRight(english) : english;
  }) as Msg;

  number(value: number): string {
    this.numbers ??= new Intl.NumberFormat(this.locale);
    return this.numbers.format(value);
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
function leftToRight(text: string): string {
  return /^[^a-z]|[^a-z]$/i.test(text) ? `\u2066${text}\u2069` : text;
}
