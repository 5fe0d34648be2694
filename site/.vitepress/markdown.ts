import type { MarkdownRenderer } from 'vitepress';
import { pathOnSite } from './pages.ts';

/** A heading's anchor as GitHub makes it, so that a link works in the repository and on the site. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** Runs each block that is marked `html live`, beside its code. */
export function liveExamples(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('live-examples', (state) => {
    state.tokens = state.tokens.flatMap((token) => {
      if (token.type !== 'fence' || token.info !== 'html live') return token;
      const html = (content: string) => Object.assign(new state.Token('html_block', '', 0), { content });
      const code = markdown.utils.escapeHtml(token.content);
      return [html(`<div class="example"><LiveExample code="${code}" />`), token, html('</div>')];
    });
  });
}

/** Makes the links to and from the files that have another path on the site, such as the changelog, lead there. */
export function movedPages(markdown: MarkdownRenderer): void {
  const normalize = markdown.normalizeLink;
  markdown.normalizeLink = (url) => normalize(pathOnSite(url.replace(/^[./]+(?=CHANGELOG)/, '/')));
}
