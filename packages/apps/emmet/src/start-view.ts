import { html, type TemplateResult } from 'lit';
import { menu, menuNames } from '@tetris-elements/ui/widgets';
import { abbreviationCode } from './code.js';
import { names } from './names.js';
import type { Screen } from './screen.js';

export function startView({ t, tasks, scores, start, open }: Screen): TemplateResult {
  const { msg } = t;
  const motto = msg('Type little, get a lot of HTML.', { id: 'emmet.motto', desc: 'On the start area' });
  const startName = msg('Start', { id: 'emmet.start', desc: 'Button that starts a round' });
  return html`<div class="welcome field">
      <div class="motto">
        <p aria-hidden="true">${abbreviationCode('ul>li.go$*3')}</p>
        <p class="caption">${motto}</p>
      </div>
      ${menu([
        {
          name: 'start',
          label: startName,
          choose: start,
        },
        { name: 'settings', label: menuNames(t).settings, choose: () => open('settings') },
        { name: 'rules', label: menuNames(t).rules, choose: () => open('rules') },
        { name: 'commands', label: names(t).commands, choose: () => open('commands') },
      ])}
    </div>
    <div class="aside">${scores.renderList(t, tasks)}</div>`;
}
