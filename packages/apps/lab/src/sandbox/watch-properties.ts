import { lineIn } from '@tetris-elements/arena/module-host';
import { similarName } from '../run/similar-name.js';
import { REPORT_TYPE } from './messages.js';
import { FILE_NAME } from './user-module.js';

/** A string also has old methods such as `link` and `bold`, which nobody means. */
const STRING_NAMES = Object.getOwnPropertyNames(String.prototype).filter(
  (name) => !/^(anchor|big|blink|bold|fixed|font.*|italics|link|small|strike|sub|sup)$/.test(name),
);

/**
 * Tells the page when the user's code reads one of these names where it does not exist, as in `p.line` or `row.lenght`.
 * The result is undefined as always. Only prototypes are changed, so a property that exists is read as it is.
 *
 * @returns A function that starts to watch a plain object. Arrays, strings, `Math` and `console` are always watched.
 */
export function watchProperties(names: readonly string[]): (object: object) => void {
  const reported = new Set<string>();
  addEventListener('message', () => reported.clear(), { capture: true });
  const report = (name: string, existing: readonly string[]): undefined => {
    if (reported.has(name)) return;
    reported.add(name);
    const line = lineIn(FILE_NAME, new Error());
    if (line)
      postMessage({ type: REPORT_TYPE, missing: { name, line, suggestion: similarName(name, existing) } });
  };

  for (const owner of [Array.prototype, String.prototype, Math, console] as object[]) {
    const existing = owner === String.prototype ? STRING_NAMES : Object.getOwnPropertyNames(owner);
    for (const name of names) {
      if (name in owner || !similarName(name, existing)) continue;
      Object.defineProperty(owner, name, {
        configurable: true,
        get: () => report(name, existing),
        set(this: object, value: unknown) {
          Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
        },
      });
    }
  }

  const prototype = new Proxy(
    {},
    {
      get(target, name, object: object): unknown {
        const isMissing = typeof name === 'string' && !(name in target) && names.includes(name);
        return isMissing ? report(name, Object.keys(object)) : Reflect.get(target, name, object);
      },
    },
  );
  return (object) => void Object.setPrototypeOf(object, prototype);
}
