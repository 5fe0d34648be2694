/** Replaces line ends, control characters and those that change the direction of the text around them by spaces. */
export function oneLine(text: string): string {
  return text
    .normalize()
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .trim();
}

/** The words of a text as a part of a file's name that every file system takes, such as `Week-1`. It may be empty. */
export function fileStem(text: string, longest = 50): string {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, longest).join('');
}

/** Unlike `localeCompare`, it sorts in the same order on every computer, whatever its language. */
export function compareStrings(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}
