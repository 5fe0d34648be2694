import { inBrowser, withBase, type Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import '../../../packages/apps/app/src/tetris.css';
import { DemoPage } from './demo-page.ts';
import { rememberLanguage, resetGameLanguage } from './language.ts';
import { LiveExample } from './live-example.ts';
import './site.css';
import './first-page.css';

function handleLanguageSwitch({ target }: Event): void {
  const link = (target as Element).closest<HTMLAnchorElement>('a[hreflang]');
  if (!link) return;
  rememberLanguage(link.hreflang);
  void resetGameLanguage(withBase('/demo/tetris.js'));
}

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component('DemoPage', DemoPage).component('LiveExample', LiveExample);
    if (inBrowser) document.addEventListener('click', handleLanguageSwitch);
  },
} satisfies Theme;
