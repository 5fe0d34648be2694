// Which files are pages, where they are on the site, and their order in the sidebar.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { DefaultTheme } from 'vitepress';

export const pathOnSite = (file: string): string =>
  file
    .replace(/^(docs|site\/pages)\//, '')
    .replace('README.md', 'manual.md')
    .replace('CHANGELOG.md', 'changelog.md');

/** Whether the page at this path of the site exists in both languages. */
export function isTranslated(path: string): boolean {
  const german = `de/${path.replace(/^de\//, '').replace('manual.md', 'README.md')}`;
  return existsSync(`docs/${german}`) || existsSync(`site/pages/${german}`);
}

/** The links at the start of the list items or table rows in this text, which is from that file. */
function linksIn(text: string, file: string): DefaultTheme.SidebarItem[] {
  return [...text.matchAll(/^[-|] \[(.+?)\]\((.+?)\)/gm)].map(([, title = '', target = '']) => ({
    text: title.replaceAll('`', '').replaceAll('<', '&lt;'),
    link: `/${pathOnSite(posix.join(posix.dirname(file), target))}`,
  }));
}

/** The links of a table of contents. */
export const listIn = (file: string): DefaultTheme.SidebarItem[] => linksIn(readFileSync(file, 'utf8'), file);

/** A group for each section of a table of contents. */
export function groupsIn(file: string): DefaultTheme.SidebarItem[] {
  const [, ...sections] = readFileSync(file, 'utf8').split(/^## /m);
  return sections.map((section) => ({ text: section.split(/\r?\n/)[0], items: linksIn(section, file) }));
}
