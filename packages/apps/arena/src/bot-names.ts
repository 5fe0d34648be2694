const collator = new Intl.Collator('en', { numeric: true });

/** Sorts `Bot 2` before `Bot 10`, and in the same way on every computer. Even `Bot 02` and `Bot 2` have a fixed order. */
export function compareNames(one: string, other: string): number {
  return collator.compare(one, other) || Number(one > other) - Number(one < other);
}

/** A second bot with the name `Ada` becomes `Ada (2)`. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} (${number})`;
  return name;
}

export function withDistinctNames<Named extends { readonly name: string }>(bots: readonly Named[]): Named[] {
  const taken: string[] = [];
  return bots.map((bot) => {
    const name = unusedName(bot.name, taken);
    taken.push(name);
    return { ...bot, name };
  });
}
