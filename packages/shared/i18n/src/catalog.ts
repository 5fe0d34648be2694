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
