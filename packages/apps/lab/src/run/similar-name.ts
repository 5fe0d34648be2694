/** Names from other programming languages, and what JavaScript calls them. */
const SYNONYMS = new Map([
  ['size', 'length'],
  ['len', 'length'],
  ['count', 'length'],
  ['append', 'push'],
  ['add', 'push'],
  ['contains', 'includes'],
]);

/** The name that was most likely meant, if one is similar enough. */
export function similarName(name: string, names: readonly string[]): string | undefined {
  let best = names.find((each) => each === SYNONYMS.get(name.toLowerCase()));
  let least = best ? 1 : name.length < 3 ? 1 : name.length < 7 ? 2 : 3;
  for (const each of names) {
    if (each === name || Math.abs(each.length - name.length) >= least) continue;
    const edits = editsBetween(name.toLowerCase(), each.toLowerCase());
    if (edits < least) [best, least] = [each, edits];
  }
  return best;
}

/** How many letters must be added, removed, replaced or swapped with their neighbour. Anything past 2 counts as 3. */
function editsBetween(one: string, other: string, edits = 0): number {
  if (one === other || edits === 3) return edits;
  let same = 0;
  while (one[same] === other[same]) same++;
  const after = (inOne: number, inOther: number): number =>
    editsBetween(one.slice(same + inOne), other.slice(same + inOther), edits + 1);
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same];
  return Math.min(after(1, 0), after(0, 1), after(1, 1), isSwap ? after(2, 2) : 3);
}
