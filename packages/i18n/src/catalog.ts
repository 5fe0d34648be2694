/** Text, or text mixed with the indexes of the message's placeholders. */
export type Message = string | readonly (string | number)[];

/** The messages of one language, by id. */
export type Catalog = Readonly<Record<string, Message | undefined>>;
