import { inBrowser, type Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import '../../../packages/apps/app/src/tetris.css';
import { DemoPage } from './demo-page.ts';
import { handleLanguageSwitch } from './language.ts';
import { LiveExample } from './live-example.ts';
import './site.css';
import './first-page.css';
import './from-disk.css';

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component('DemoPage', DemoPage).component('LiveExample', LiveExample);
    if (inBrowser) document.addEventListener('click', handleLanguageSwitch);
  },
} satisfies Theme;
