// Finds the first place in which a returned value is not the expected one.
import { shortText, type Path } from '../output/value-text.js';
import type { Value } from '../run/types.js';
import { isSameNumber } from '../run/value.js';

export type Difference = {
  readonly path: Path;
  /** The parts of the two values at `path`. */
  readonly expected: Value;
  readonly returned: Value;
} & (
  | { readonly kind: 'type' | 'value' | 'order' }
  /** `surplus` is negative if items or characters are missing. */
  | { readonly kind: 'length'; readonly surplus: number }
  | { readonly kind: 'character'; readonly index: number }
  | { readonly kind: 'missing-key' | 'extra-key'; readonly key: string }
);

export function findDifference(expected: Value, returned: Value, path: Path = []): Difference | undefined {
  const place = { path, expected, returned };
  if (expected.type !== returned.type) return { ...place, kind: 'type' };
  if (expected.type === 'array' && returned.type === 'array') {
    const surplus = returned.items.length + returned.omitted - expected.items.length - expected.omitted;
    if (surplus) return { ...place, kind: 'length', surplus };
    const first = firstOf(
      expected.items.map((item, index) => [index, item, returned.items[index]]),
      path,
    );
    return first && sortedText(expected.items) === sortedText(returned.items)
      ? { ...place, kind: 'order' }
      : first;
  }
  if (expected.type === 'object' && returned.type === 'object') {
    const [wanted, came] = [new Map(expected.entries), new Map(returned.entries)];
    const missing = expected.entries.find(([key]) => !came.has(key));
    if (missing && !returned.omitted) return { ...place, kind: 'missing-key', key: missing[0] };
    const extra = returned.entries.find(([key]) => !wanted.has(key));
    if (extra && !expected.omitted) return { ...place, kind: 'extra-key', key: extra[0] };
    return firstOf(
      expected.entries.map(([key, part]) => [key, part, came.get(key)]),
      path,
    );
  }
  // A single character has no index worth naming.
  if (expected.type === 'string' && returned.type === 'string' && expected.value.length !== 1) {
    const surplus = returned.value.length + returned.omitted - expected.value.length - expected.omitted;
    if (surplus) return { ...place, kind: 'length', surplus };
    const index = expected.value
      .slice(0, returned.value.length)
      .split('')
      .findIndex((each, at) => each !== returned.value[at]);
    return index < 0 ? undefined : { ...place, kind: 'character', index };
  }
  if (
    expected.type === 'number' &&
    returned.type === 'number' &&
    isSameNumber(returned.value, expected.value)
  )
    return undefined;
  return shortText(expected) === shortText(returned) ? undefined : { ...place, kind: 'value' };
}

/** The part to mark where the values are written. Nothing is marked if that would be the whole value. */
export function markOf(difference: Difference): Path | undefined {
  const { path } = difference;
  if (difference.kind === 'character') return [...path, difference.index];
  if ('key' in difference) return [...path, difference.key];
  return path.length ? path : undefined;
}

function firstOf(
  parts: readonly [number | string, Value, Value | undefined][],
  path: Path,
): Difference | undefined {
  for (const [step, expected, returned] of parts) {
    const difference = returned && findDifference(expected, returned, [...path, step]);
    if (difference) return difference;
  }
  return undefined;
}

function sortedText(items: readonly Value[]): string {
  return items
    .map((item) => JSON.stringify(item))
    .sort()
    .join();
}
