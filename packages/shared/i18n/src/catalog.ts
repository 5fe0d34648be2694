/** Text, or text mixed with the indexes of the message's placeholders. */
export type Message = string | readonly (string | number)[];

/** The messages of one language, by id. */
export type Catalog = Readonly<Record<string, Message | undefined>>;

/** The texts of a template, with the index of a placeholder between each two. */
export function messageFrom(texts: readonly string[], indexes: readonly number[]): Message {
  return texts
    .flatMap((text, place) => (place === 0 ? [text] : [indexes[place - 1]!, text]))
    .filter((part) => part !== '');
}

export const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

/** These plural forms may give their count in words, as in "one row". */
const SPELLED_FORM = /\.(zero|one|two)$/;

export function placeholdersOf(message: Message): Set<number> {
  return new Set(typeof message === 'string' ? [] : message.filter((part) => typeof part === 'number'));
}

/** Whether a message shows each of `count` values, and asks for no other. */
export function hasPlaceholders(id: string, message: Message, count: number): boolean {
  const indexes = placeholdersOf(message);
  if (count && SPELLED_FORM.test(id)) indexes.add(0);
  return indexes.size === count && [...indexes].every((index) => index < count);
}
