import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { menu, menuNames } from '@tetris-elements/ui/widgets';
import { abbreviationCode } from './code.js';
import { emmetNames } from './messages.js';

type Actions = Record<'start' | 'settings' | 'rules' | 'commands', () => void>;

/** The start area's motto and menu. */
export function startView(t: Translator, actions: Actions): TemplateResult {
  const { msg } = t;
  const motto = msg('Type little, get a lot of HTML.', { id: 'emmet.motto', desc: 'On the start area' });
  const startName = msg('Start', { id: 'emmet.start', desc: 'Button that starts a round' });
  return html`<div class="welcome field">
    <div class="motto">
      <p aria-hidden="true">${abbreviationCode('ul>li.go$*3')}</p>
      <p class="caption">${motto}</p>
    </div>
    ${menu([
      { name: 'start', label: startName, choose: actions.start },
      { name: 'settings', label: menuNames(t).settings, choose: actions.settings },
      { name: 'rules', label: menuNames(t).rules, choose: actions.rules },
      { name: 'commands', label: emmetNames(t).commands, choose: actions.commands },
    ])}
  </div>`;
}
