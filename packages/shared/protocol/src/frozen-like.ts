/** A deeply frozen copy of `after` that reuses every equal part of `before`. A frozen value is returned as it is. */
export function frozenLike<Value>(before: unknown, after: Value): Value {
  // Numbers, strings and null count as frozen.
  if (Object.isFrozen(after)) return after;
  const old = (before ?? {}) as Record<string, unknown>;
  const copy = (Array.isArray(after) ? [...after] : { ...after }) as Record<string, unknown>;
  const keys = Object.keys(copy);
  let isSame = old === before && keys.length === Object.keys(old).length;
  for (const key of keys) {
    if (copy[key] === old[key]) continue;
    copy[key] = frozenLike(old[key], copy[key]);
    isSame &&= copy[key] === old[key];
  }
  return (isSame ? before : Object.freeze(copy)) as Value;
}
