import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';

export const throughText = (value) => JSON.parse(JSON.stringify(value));

export const fixtureText = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

export const readFixture = (name) => JSON.parse(fixtureText(name));

/** Gives the check that `read` refuses a value with this problem, and names this field. */
export const refusalCheck = (read) => (value, problem, field) => {
  const result = read(value);
  expect(result).to.include({ ok: false, problem });
  expect(result.detail).to.include(`"${field}"`);
};

/** A copy with another value at a path such as `setup.rules`. */
export function changed(document, path, value) {
  const copy = throughText(document);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => parent[key], copy)[keys.at(-1)] = value;
  return copy;
}

function pathsIn(value, prefix = '') {
  if (typeof value !== 'object' || !value) return [];
  return Object.keys(value).flatMap((key) => [prefix + key, ...pathsIn(value[key], `${prefix}${key}.`)]);
}

const NEAR_MISSES = [
  null,
  true,
  false,
  0,
  1,
  15,
  'mini',
  'full',
  'I',
  'T',
  'bib',
  'modern',
  'relaxed',
  'ultra',
];

/** Each says which field to hit, and how. Small changes are the ones that get past the schema. */
export const damages = fc.array(
  fc.record({
    field: fc.nat(),
    nudge: fc.option(fc.integer({ min: -600, max: 600 }), { freq: 2 }),
    value: fc.oneof(fc.constantFrom(...NEAR_MISSES), fc.constantFrom(['left'], [], 1e12), fc.anything()),
  }),
  { minLength: 1, maxLength: 3 },
);

export function damaged(document, hits) {
  const paths = pathsIn(document);
  const copy = throughText(document);
  // Deepest first, so that no hit falls inside a value that another has put there.
  const targets = hits.map((hit) => ({ ...hit, keys: paths[hit.field % paths.length].split('.') }));
  for (const { keys, nudge, value } of targets.sort((a, b) => b.keys.length - a.keys.length)) {
    const parent = keys.slice(0, -1).reduce((object, key) => object[key], copy);
    parent[keys.at(-1)] = nudge === null ? value : nudged(parent[keys.at(-1)], nudge);
  }
  return copy;
}

function nudged(value, nudge) {
  if (typeof value === 'number') return value + (nudge % 2 ? nudge : nudge % 3);
  if (typeof value !== 'string') return !value;
  const at = Math.abs(nudge) % (value.length + 1);
  return value.slice(0, at) + '.XTLz9'[Math.abs(nudge) % 6] + value.slice(nudge < 0 ? at : at + 1);
}

/** Values that no JSON text gives, but that a page's script could send. */
export function awkwardVersionsOf(document) {
  const fail = () => {
    throw new Error('Not readable');
  };
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const cycle = throughText(document);
  cycle.setup.repeat = cycle;
  const endless = new Proxy([], { get: (_list, key) => (key === 'length' ? Infinity : '.XXXXXXXXX') });
  return [
    revoked.proxy,
    new Proxy(document, { get: fail }),
    Object.defineProperty({ ...document }, 'log', { get: fail }),
    cycle,
    changed(document, 'setup.startBoard', endless),
    changed(document, 'setup.startBoard', Array(2 ** 32 - 1)),
    changed(document, 'setup.seed', 1n),
    changed(document, 'setup.rules', Symbol()),
  ];
}

export function objectsIn(value) {
  return typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

/** A file of version 1 as it is written again. */
export const upgraded = (file) => ({ ...file, version: 2, setup: { ...file.setup, revision: 1 } });
