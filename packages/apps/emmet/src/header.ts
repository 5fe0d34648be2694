import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { iconButton, ICONS, menuNames } from '@tetris-elements/ui/widgets';
import { BOOK_ICON } from './icons.js';
import { emmetNames } from './messages.js';

/** The title, which a page can replace through the `logo` slot. With `actions`, it has the toolbar of a round. */
export function header(
  t: Translator,
  actions: Record<'commands' | 'home', () => void> | null,
): TemplateResult {
  const buttons = actions && [
    iconButton('commands', emmetNames(t).commands, BOOK_ICON, actions.commands),
    iconButton('home', menuNames(t).home, ICONS.home, actions.home),
  ];
  return html`<div class="header" part="header">
    <slot name="logo"><span class="title" part="title">Emmet</span></slot>
    <div class="tools" part="toolbar">${buttons ?? nothing}</div>
  </div>`;
}
