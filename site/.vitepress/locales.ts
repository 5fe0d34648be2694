import type { DefaultTheme, LocaleConfig } from 'vitepress';
import manifest from '../../package.json' with { type: 'json' };
import { groupsIn, listIn } from './pages.ts';

type Locale = LocaleConfig<DefaultTheme.Config>[string];

const VERSION = { text: `Version ${manifest.version}`, link: '/changelog' };

export const ENGLISH: Locale = {
  label: 'English',
  lang: 'en',
  description: manifest.description,
  themeConfig: {
    nav: [
      { text: 'Manual', link: '/manual', activeMatch: '^/(?!$|try/|elements/|changelog)' },
      { text: 'Elements', link: '/elements/', activeMatch: '^/elements/' },
      { text: 'Try it', link: '/try/', activeMatch: '^/try/' },
      VERSION,
    ],
    sidebar: {
      '/': groupsIn('docs/README.md'),
      '/elements/': [{ text: 'Elements', link: '/elements/', items: listIn('docs/elements/index.md') }],
      '/try/': groupsIn('site/pages/try/index.md'),
    },
    notFound: { title: 'Page not found', quote: 'Try the search.', linkText: 'To the first page' },
  },
};

export const GERMAN: Locale = {
  label: 'Deutsch',
  lang: 'de',
  description: 'Tetris als Bibliothek aus Web Components',
  markdown: { codeCopyButton: { tooltipText: 'Code kopieren', copiedText: 'Kopiert' } },
  themeConfig: {
    nav: [
      { text: 'Handbuch', link: '/de/manual', activeMatch: '^/de/(?!$|try/)' },
      { text: 'Elemente (englisch)', link: '/elements/' },
      { text: 'Ausprobieren', link: '/de/try/', activeMatch: '^/de/try/' },
      VERSION,
    ],
    sidebar: {
      '/de/': groupsIn('docs/de/README.md'),
      '/de/try/': groupsIn('site/pages/de/try/index.md'),
    },
    outline: { label: 'Auf dieser Seite' },
    docFooter: { prev: 'Vorige Seite', next: 'Nächste Seite' },
    sidebarMenuLabel: 'Menü',
    returnToTopLabel: 'Nach oben',
    langMenuLabel: 'Sprache wechseln',
    navMenuLabel: 'Hauptnavigation',
    mobileMenuLabel: 'Navigation',
    extraMenuLabel: 'Mehr',
    skipToContentLabel: 'Zum Inhalt',
    notFound: {
      title: 'Seite nicht gefunden',
      quote: 'Vielleicht hilft die Suche.',
      linkText: 'Zur Startseite',
      linkLabel: 'Zur Startseite',
    },
  },
};

export const GERMAN_SEARCH: DefaultTheme.LocalSearchOptions = {
  translations: {
    button: { buttonText: 'Suchen', buttonAriaLabel: 'Suchen' },
    modal: {
      displayDetails: 'Textauszüge zeigen',
      resetButtonTitle: 'Eingabe löschen',
      backButtonTitle: 'Suche schließen',
      noResultsText: 'Nichts gefunden für',
      footer: {
        selectText: 'öffnen',
        selectKeyAriaLabel: 'Eingabetaste',
        navigateText: 'wählen',
        navigateUpKeyAriaLabel: 'Pfeil nach oben',
        navigateDownKeyAriaLabel: 'Pfeil nach unten',
        closeText: 'schließen',
        closeKeyAriaLabel: 'Escape',
      },
    },
  },
};
