/** Returns the same value to every copy of our code on the page, such as tetris.js and emmet.js. */
export function sharedByPage<Value>(name: string, initial: Value): Value {
  return ((globalThis as Record<symbol, unknown>)[Symbol.for(`tetris-elements/${name}`)] ??=
    initial) as Value;
}
