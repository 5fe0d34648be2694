import { languageCode } from '@tetris-elements/i18n';

/** How an attribute's text is understood. */
export interface AttributeReader<Value> {
  /** What the attribute takes, in words, for the error message. */
  readonly takes: string;
  readonly fallback: Value | null;
  /** Undefined if the text makes no sense. */
  read(text: string): Value | undefined;
  /** What an attribute without a text means, if it means anything. */
  readonly bare?: Value;
  /** The text for a value of the property, where `String` won't do. Null removes the attribute. */
  write?(value: unknown): string | null;
}

/** One of some words. The first is the default. */
export function keyword<Word extends string>(words: readonly Word[]): AttributeReader<Word> {
  return {
    takes: `one of ${words.join(', ')}`,
    fallback: words[0]!,
    read: (text) => words.find((word) => word === text.toLowerCase()),
  };
}

export function wholeNumber(min: number, max: number, fallback: number | null): AttributeReader<number> {
  return {
    takes: `a whole number from ${min} to ${max}`,
    fallback,
    read: (text) => {
      const number = Number(text);
      return /^\d+$/.test(text) && number >= min && number <= max ? number : undefined;
    },
  };
}

/** On while the attribute is there, as the platform's own are. */
export const flag: AttributeReader<boolean> = {
  takes: 'no value',
  fallback: false,
  bare: true,
  read: () => true,
  write: (on) => (on ? '' : null),
};

export function anyText(fallback: string | null): AttributeReader<string> {
  return { takes: 'any text', fallback, read: (text) => text };
}

export const language: AttributeReader<string> = {
  takes: 'a language code such as de',
  fallback: null,
  read: (text) => languageCode(text) ?? undefined,
};
