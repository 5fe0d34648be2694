import { existsSync, readFileSync } from 'node:fs';
import { FOLDERS } from './folders.js';

const indexOf = (name) => `${FOLDERS[name]}/src/index.ts`;

/** The tags that a package's `index.ts` defines. */
const tagsOf = (name) =>
  existsSync(indexOf(name))
    ? (readFileSync(indexOf(name), 'utf8').match(/(?<=\bdefine\(')[\w-]+/g) ?? [])
    : [];

/** Every public element: `{name, tag, childTags, source}`, where `name` is its package and its entry. */
export const ELEMENTS = Object.keys(FOLDERS)
  .sort()
  .flatMap((name) => {
    const [tag, ...childTags] = tagsOf(name);
    return tag ? { name, tag, childTags, source: indexOf(name) } : [];
  });

/** The source of each entry of the package, by the name that follows `tetris-elements/`. */
export const ENTRIES = {
  index: 'packages/apps/app/src/all.ts',
  basic: 'packages/apps/app/src/basic.ts',
  course: 'packages/apps/app/src/course.ts',
  engine: `${FOLDERS.engine}/src/public.ts`,
  formats: `${FOLDERS.formats}/src/public.ts`,
  solver: indexOf('solver'),
  bots: `${FOLDERS.bot}/src/public-bots.ts`,
  protocol: `${FOLDERS.protocol}/src/public.ts`,
  ...Object.fromEntries(ELEMENTS.map(({ name, source }) => [name, source])),
};

/** The libraries that come with the package rather than in it, as its types name them or a host may share them. */
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

export const isDependency = (specifier) =>
  Object.keys(dependencies).some((name) => `${specifier}/`.startsWith(`${name}/`));
