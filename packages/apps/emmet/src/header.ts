import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { iconButton, ICONS, menuNames } from '@tetris-elements/ui/widgets';
import { emmetNames } from './messages.js';

const BOOK_ICON = 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14';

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
