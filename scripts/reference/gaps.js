const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

/** Phrases that send the reader to another entry, or that make sense only below the one before. */
const POINTS_ELSEWHERE =
  /\bas (on|for|in) (a|an|the|`<)|\bas (above|below|a game)|\bsame \w+ as\b|^(see|the same|same as|like|ditto|its|one of them)\b|\bsee (`|\[|above|below)|\blike the (next|last)\b/i;

function gapOf(list, { kind, type, syntax, description, default: initial, attribute }) {
  if (!/\p{L}{2}/u.test(description?.replace(/`.*?`/g, '') ?? '')) return 'has no description';
  if (POINTS_ELSEWHERE.test(description)) return 'points elsewhere. Describe it in place, or use @copy';
  const needsType = ['attributes', 'events', 'cssProperties'].includes(list) || kind === 'field';
  if (needsType && !type && !syntax) return 'has no type';
  if (attribute && initial === undefined) return `has no default. Write it as [${attribute}=value]`;
  return undefined;
}

/** One sentence for each thing that a reader of the manifest would miss. */
export function gapsIn({ modules }) {
  return modules
    .flatMap(({ declarations }) => declarations)
    .flatMap((element) => {
      const tag = `<${element.tagName}>`;
      const entries = LISTS.flatMap((list) =>
        element[list].map((entry) => [`${tag}: "${entry.name}" in its ${list}`, gapOf(list, entry)]),
      );
      return [
        [tag, gapOf('', element)],
        [tag, element.demos.length === 0 && 'has no example in examples/elements/'],
        ...entries,
      ];
    })
    .filter(([, gap]) => gap)
    .map(([what, gap]) => `${what} ${gap}.`);
}
