import { matchingLanguages, ownName, type Translator } from '@tetris-elements/i18n';
import type { ContextProviderElement } from '../element/index.js';
import { THEME_CHOICES, type CommonSettings, type ThemeChoice } from '../page/index.js';
import { choiceRow, sliderRow, type Configure } from './form-rows.js';
import type { Group } from './group.js';

const GLOBE_ICON = 'M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18';

export function percentFormat({ locale }: Translator): (value: number) => string {
  return (value) => new Intl.NumberFormat(locale, { style: 'percent' }).format(value / 100);
}

/** The settings for language, theme and scale. */
export function lookGroup(game: ContextProviderElement<CommonSettings>, configure: Configure): Group {
  const { context, playerSettings: chosen } = game;
  const { t, scale } = context;
  const { msg } = t;
  const defaultChoice = {
    value: '',
    // Around a game that has the window to itself, a player sees no page.
    label: game.hasAttribute('standalone')
      ? msg('Default', {
          id: 'settings.default',
          desc: 'Language or theme: the one that the game begins with',
        })
      : msg('As the page', { id: 'settings.as-page', desc: 'Language or theme: the web page decides' }),
  };
  const languageIsChosen = chosen.lang && matchingLanguages(chosen.lang, t.languages).length;
  const themes = themeNames(t);
  const heading = msg('Language and look', { id: 'settings.look', desc: 'Heading of a group of settings' });
  return {
    name: 'look',
    heading,
    tab: msg('Look', { id: 'settings.look-tab', desc: 'Tab in the settings; one short word' }),
    icon: GLOBE_ICON,
    rows: [
      choiceRow(
        {
          name: 'lang',
          label: msg('Language', { id: 'settings.lang', desc: 'Name of a setting' }),
          value: languageIsChosen ? t.lang : '',
          change: (lang) => configure({ lang: lang || null }),
        },
        [defaultChoice, ...t.languages.map((lang) => ({ value: lang, label: ownName(lang), lang }))],
      ),
      choiceRow(
        {
          name: 'theme',
          label: msg('Colours', { id: 'settings.theme', desc: 'Name of the setting for the theme' }),
          value: chosen.theme ?? '',
          change: (theme) => configure({ theme: theme || null }),
        },
        [defaultChoice, ...THEME_CHOICES.map((value) => ({ value, label: themes[value] }))],
      ),
      sliderRow(
        {
          name: 'scale',
          label: msg('Size', {
            id: 'settings.scale',
            desc: 'Name of the setting that enlarges the whole game',
          }),
          value: scale,
          change: (value) => configure({ scale: value }),
        },
        { min: 75, max: 200, step: 5, format: percentFormat(t), onRelease: true },
      ),
    ],
  };
}

function themeNames({ msg }: Translator): Record<ThemeChoice, string> {
  return {
    bib: msg('Light', { id: 'theme.bib', desc: 'Name of the theme in the college’s colours' }),
    dark: msg('Dark', { id: 'theme.dark', desc: 'Name of a theme' }),
    contrast: msg('High contrast', { id: 'theme.contrast', desc: 'Name of a theme' }),
    retro: msg('Retro', { id: 'theme.retro', desc: 'Name of a theme' }),
    auto: msg('Automatic', { id: 'theme.auto', desc: 'Theme: light or dark, like the page or the system' }),
  };
}
