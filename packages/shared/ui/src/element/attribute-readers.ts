import { languageCode } from '@tetris-elements/i18n';

/** Turns an attribute's text into a property's value. */
export interface AttributeReader<Value> {
  /** What the attribute takes, in words, for the error message. */
  readonly takes: string;
  readonly fallback: Value | null;
  /** Returns undefined for an invalid text. */
  read(text: string): Value | undefined;
  /** What an attribute without a text means, if it means anything. */
  readonly bare?: Value;
  /** The text for a value of the property, where `String` won't do. Null removes the attribute. */
  write?(value: unknown): string | null;
}

/** Accepts one of some words. The first is the default. */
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

/** True while the attribute is present, like a boolean attribute of HTML. */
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
