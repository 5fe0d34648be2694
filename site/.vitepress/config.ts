// The site: the manual in docs/, the changelog, and the pages in site/pages/ that make sense only in a browser.
import { resolve } from 'node:path';
import { defineConfig } from 'vitepress';
import manifest from '../../package.json' with { type: 'json' };
import { ICON_URL } from '../../scripts/build/single-file.js';
import { demoServer } from './demo-server.ts';
import { GERMAN, ENGLISH, GERMAN_SEARCH } from './locales.ts';
import { anchorOf, movedPages, liveExamples } from './markdown.ts';
import { pathOnSite, isTranslated } from './pages.ts';
import { searchRoles } from './search-roles.ts';
import { redirectToGerman } from './theme/language.ts';

export default defineConfig({
  title: manifest.name,
  // The built site works in any folder of any web server.
  base: './',
  srcDir: '..',
  srcExclude: ['!(docs|site|CHANGELOG.md)/**'],
  rewrites: pathOnSite,
  cacheDir: resolve('node_modules/.vite/site'),
  head: [
    ['link', { rel: 'icon', href: ICON_URL }],
    ['script', {}, "document.documentElement.classList.toggle('from-disk', location.protocol === 'file:')"],
  ],
  appearance: false,
  locales: { root: ENGLISH, de: GERMAN },

  transformPageData({ frontmatter, relativePath }) {
    frontmatter.isTranslated = isTranslated(relativePath);
    // Wide tables and live pages need the room of the outline.
    if (/^(de\/)?(elements|try)\//.test(relativePath)) frontmatter.aside = false;
    if (relativePath.startsWith('elements/')) frontmatter.pageClass = 'element-page';
    if (relativePath === 'index.md') frontmatter.head = [['script', {}, `(${redirectToGerman})()`]];
  },

  themeConfig: {
    logo: { src: ICON_URL, alt: '' },
    search: { provider: 'local', options: { detailedView: true, locales: { de: GERMAN_SEARCH } } },
    // A page that has no translation leads to the other language's table of contents.
    i18nRouting({ page }, _route, locale) {
      const { frontmatter, relativePath } = page.value;
      const path = frontmatter.isTranslated ? relativePath.replace(/^de\//, '') : 'manual.md';
      return `${locale === 'de' ? '/de/' : '/'}${path.replace(/\.md$/, '.html')}`;
    },
  },

  markdown: {
    theme: 'github-dark-high-contrast',
    languageAlias: { dokuwiki: 'text' },
    anchor: { slugify: anchorOf },
    // The manual is the Markdown that GitHub shows, where these are plain text.
    attrs: false,
    emoji: false,
    config: (markdown) => void markdown.use(liveExamples).use(movedPages),
  },

  vite: {
    plugins: [demoServer(), searchRoles()],
    // By default Vite would scan every HTML file of the repository.
    optimizeDeps: { entries: [] },
    // The search's index is one chunk.
    build: { chunkSizeWarningLimit: 1000, license: { fileName: 'LICENSES.txt' } },
  },
});
