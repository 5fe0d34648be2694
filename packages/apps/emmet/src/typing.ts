import { MAX_LENGTH } from './expand.js';

/** What a dead `^` makes on some systems, alone or with a key that is no letter. */
const JOINED: Readonly<Record<string, string>> = { ˆ: '^', '⁽': '^(', '·': '^.' };

/** An escaped character, text in braces or attributes in brackets, closed or not yet; else one character. */
const TOKEN = /\\.|\{[^}]*\}?|\[(?:"[^"]*"|'[^']*'|[^\]])*\]?|./gsu;

/** A value in straight quotes, which may hold curly ones, or a value that begins with a curly quote. */
const VALUE = /"[^"]*"|'[^']*'|(?<==)(?:["“”„][^"“”„]*["“”„]?|['‘’‚][^'‘’‚]*['‘’‚]?)/g;

/**
 * Undoes what a keyboard did to Emmet's symbols: a dead `^` that joined the next letter, as in `liûl`, and
 * curly quotes around a value. Text in braces and the values themselves stay as typed.
 */
export function fixTyping(typed: string): string {
  if (typed.length > MAX_LENGTH) return typed;
  return typed.replace(TOKEN, (token) => {
    if (token.startsWith('[')) return token.replace(VALUE, withStraightQuotes);
    const letter = /^([a-z])\u0302$/i.exec(token.normalize('NFD'))?.[1];
    return letter ? `^${letter}` : (JOINED[token] ?? token);
  });
}

function withStraightQuotes(value: string): string {
  const [quote, closing] = /^["“”„]/.test(value) ? ['"', /["“”„]$/] : ["'", /['‘’‚]$/];
  return quote + value.slice(1).replace(closing, quote);
}
