import { truncate } from '@tetris-elements/bots/hosting';
import { LIMITS } from './limits.js';
import type { Value } from './types.js';

/** Describes any value as plain data of a limited size. */
export function describeValue(whole: unknown): Value {
  let room: number = LIMITS.value;
  const describeAll = <Part, Described>(
    parts: readonly Part[],
    each: (part: Part) => Described,
  ): Described[] => {
    const described: Described[] = [];
    while (described.length < parts.length && room-- > 0) described.push(each(parts[described.length]!));
    return described;
  };
  const describe = (value: unknown, parents: readonly unknown[]): Value => {
    if (value === undefined || value === null) return { type: value === null ? 'null' : 'undefined' };
    if (typeof value === 'boolean') return { type: 'boolean', value };
    if (typeof value === 'number') return { type: 'number', value };
    if (typeof value === 'function') return { type: 'function', name: truncate(String(value.name)) };
    if (typeof value === 'string') {
      const kept = value.slice(0, Math.max(room, 0));
      room -= kept.length;
      return { type: 'string', value: kept, omitted: value.length - kept.length };
    }
    if (value instanceof Promise) return { type: 'promise' };
    if (parents.includes(value)) return { type: 'cycle' };
    if (parents.length === LIMITS.depth) return { type: 'too-deep' };
    const inner = (part: unknown): Value => describe(part, [...parents, value]);
    if (Array.isArray(value)) {
      const items = describeAll(value, inner);
      return { type: 'array', items, omitted: value.length - items.length };
    }
    if (tagOf(value) !== 'Object') return { type: 'other', text: truncate(otherText(value)) };
    const all = Object.entries(value);
    const entries = describeAll(all, ([key, part]) => [truncate(key), inner(part)] as const);
    return { type: 'object', entries, omitted: all.length - entries.length };
  };
  return describe(whole, []);
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

function otherText(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (value instanceof Map || value instanceof Set) return `${tagOf(value)}(${value.size})`;
  const hasText = typeof value === 'symbol' || value instanceof Error || value instanceof RegExp;
  return hasText ? String(value) : tagOf(value);
}

/** Whether a described value has the structure and content of a JSON value. The order of keys does not count, and -0 is 0. */
export function isSameValue(value: Value, expected: unknown): boolean {
  if ('omitted' in value && value.omitted) return false;
  switch (value.type) {
    case 'undefined':
    case 'null':
      return expected === (value.type === 'null' ? null : undefined);
    case 'number':
      return typeof expected === 'number' && isSameNumber(value.value, expected);
    case 'boolean':
    case 'string':
      return value.value === expected;
    case 'array':
      return (
        Array.isArray(expected) &&
        expected.length === value.items.length &&
        value.items.every((item, index) => isSameValue(item, expected[index]))
      );
    case 'object': {
      if (tagOf(expected) !== 'Object') return false;
      const parts = new Map(value.entries);
      const wanted = Object.entries(expected as object);
      return (
        wanted.length === parts.size &&
        wanted.every(([key, part]) => parts.has(key) && isSameValue(parts.get(key)!, part))
      );
    }
    default:
      return false;
  }
}

/** Two right ways to calculate a fraction can differ in its last digits, as `10 * 1.19` and `10 + 1.9` do. */
export function isSameNumber(number: number, expected: number): boolean {
  if ([number, expected].every((each) => Number.isInteger(each) || !Number.isFinite(each)))
    return number === expected || Object.is(number, expected);
  return Math.abs(number - expected) <= 1e-12 * Math.max(1, Math.min(Math.abs(number), Math.abs(expected)));
}

/** Whether an expected value is small enough for a returned one to be compared with it. */
export function isComparable(expected: unknown): boolean {
  return isSameValue(describeValue(expected), expected);
}

/** The JSON value that a description stands for. It is undefined if JSON cannot hold all of it, as with NaN or a cut list. */
export function jsonOf(value: Value): unknown {
  if ('omitted' in value && value.omitted) return undefined;
  switch (value.type) {
    case 'null':
      return null;
    case 'boolean':
    case 'string':
      return value.value;
    case 'number':
      return Number.isFinite(value.value) ? value.value : undefined;
    case 'array': {
      const items = value.items.map(jsonOf);
      return items.includes(undefined) ? undefined : items;
    }
    case 'object': {
      const entries = value.entries.map(([key, part]) => [key, jsonOf(part)] as const);
      return entries.some(([, part]) => part === undefined) ? undefined : Object.fromEntries(entries);
    }
    default:
      return undefined;
  }
}
