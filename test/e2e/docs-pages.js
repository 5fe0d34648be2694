// Reads the manual: its pages, their examples and their links.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const HEADING_OR_BLOCK = /^#+ ([^\n]+)|^ *```(\w*)[^\n]*\n(.*?)^ *```/gms;
const BLOCK = /^ *```.*?^ *```/gms;
const CODE_SPAN = /`([^`]+)`/g;
/** `[text](target)`, `[name]: target`, and HTML's `src` and `href`. */
const LINK = /\]\(([^)\s]+)|^\[[^\]]+\]: +(\S+)|\b(?:src|href)="([^"]+)"/gm;

const read = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
const proseOf = (file) => read(file).replace(BLOCK, '');

/** As GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const anchorsIn = (file) => [...proseOf(file).matchAll(/^#+ (.+)/gm)].map(([, title]) => anchorOf(title));

/** The README, the changelog and every page of `docs/`, in a checkout or an installed package. */
export function pagesIn(root = '.') {
  const pages = readdirSync(join(root, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  return [
    join(root, 'README.md'),
    join(root, 'CHANGELOG.md'),
    ...pages.map((name) => join(root, 'docs', name)),
  ];
}

/** Each fenced block of a page. Its `name` is its page, heading and language, as `app/frameworks.md#react jsx`. */
export function examplesIn(file) {
  const page = file.replaceAll('\\', '/').replace(/^docs\//, '');
  let heading;
  return [...read(file).matchAll(HEADING_OR_BLOCK)].flatMap(([, title, language, code]) => {
    heading = title ?? heading;
    return title ? [] : { file, name: `${page}#${anchorOf(heading)} ${language}`, language, code };
  });
}

/** What a page has between backticks, outside its examples. */
export const codeSpansIn = (file) => [...proseOf(file).matchAll(CODE_SPAN)].map(([, code]) => code);

/** The `{name: code}` files that a reader has saved after these examples, whose first lines name them. */
export function filesSavedFrom(examples) {
  const nameOf = (code) => /^(?:\/\/|<!--) (\S+)/.exec(code)?.[1];
  return Object.fromEntries(
    examples.filter(({ code }) => nameOf(code)).map(({ code }) => [nameOf(code), code]),
  );
}

/** Every relative link and image of the manual below a folder, as `{page, target, alive}`. */
export function linksIn(root) {
  return pagesIn(root).flatMap((page) =>
    [...proseOf(page).replace(CODE_SPAN, '').matchAll(LINK)]
      .map(([, ...targets]) => targets.find(Boolean))
      .filter((target) => !/^[a-z]+:/.test(target))
      .map((target) => ({ page: relative(root, page), target, alive: leadsSomewhere(page, target) })),
  );
}

function leadsSomewhere(page, target) {
  const [path, anchor] = decodeURIComponent(target).split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (anchor === undefined || anchorsIn(file).includes(anchor));
}
