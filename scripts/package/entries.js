import { existsSync, readdirSync, readFileSync } from 'node:fs';

const indexOf = (name) => `packages/${name}/src/index.ts`;

/** The tag that a package's `index.ts` defines, if any. */
const tagOf = (name) =>
  existsSync(indexOf(name)) && /\bdefine\('([\w-]+)'/.exec(readFileSync(indexOf(name), 'utf8'))?.[1];

/** Every public element: `{name, tag, source}`, where `name` is its package and its entry. */
export const ELEMENTS = readdirSync('packages')
  .filter(tagOf)
  .map((name) => ({ name, tag: tagOf(name), source: indexOf(name) }));

/** The source of each entry of the package, by the name that follows `tetris-elements/`. */
export const ENTRIES = {
  index: 'packages/app/src/all.ts',
  engine: indexOf('engine'),
  formats: indexOf('formats'),
  solver: indexOf('solver'),
  protocol: indexOf('protocol'),
  ...Object.fromEntries(ELEMENTS.map(({ name, source }) => [name, source])),
};

/** The libraries that come with the package rather than in it, as its types name them or a host may share them. */
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

export const isDependency = (specifier) =>
  Object.keys(dependencies).some((name) => `${specifier}/`.startsWith(`${name}/`));
