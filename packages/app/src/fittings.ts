import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { actionNames } from '@tetris-elements/part/action-names';
import { isRunning } from '@tetris-elements/protocol';
import { menu, type MenuItem } from '@tetris-elements/ui/card';
import { iconButton, ICONS } from '@tetris-elements/ui/icons';
import { menuNames } from '@tetris-elements/ui/menu-names';
import './fittings.de.js';
import type { Screen } from './screen.js';

export function toolbar({ state, t, send, open }: Screen): TemplateResult {
  const running = isRunning(state);
  const toggle = state.status === 'playing' ? 'pause' : 'resume';
  const toggleIcon = toggle === 'pause' ? ICONS.pause : ICONS.play;
  const home = (): void => (running ? open('home') : send({ type: 'abort' }));
  const quit = (): void => (running ? open('quit') : send({ type: 'exit' }));
  const quitName = t.msg('Quit', { id: 'app.quit', desc: 'Button that closes the game' });
  return html`${running ? iconButton('pause', actionNames(t)[toggle], toggleIcon, () => send({ type: toggle })) : nothing}
    ${running || state.loaded ? iconButton('home', menuNames(t).home, ICONS.home, home) : nothing}
    <span class="apart">${iconButton('quit', quitName, ICONS.close, quit)}</span>`;
}

/** What lies over the field: the start area (U1), or the way on from a pause. */
export function overlay({ state, t, send, open }: Screen, resting: boolean): unknown {
  if (!resting && state.status !== 'paused') return nothing;
  const type = resting ? 'start' : 'resume';
  const items: MenuItem[] = [
    { name: type, label: actionNames(t)[type], choose: () => send({ type }) },
    { name: 'rules', label: menuNames(t).rules, choose: () => open('rules') },
  ];
  const showsBlocks = state.board.some((row) => /\w/.test(row));
  return html`<div class="overlay ${showsBlocks ? 'high' : ''}">
    ${resting ? nothing : html`<h2>${t.msg('Paused', { id: 'app.paused', desc: 'Heading on the paused field' })}</h2>`}
    ${menu(items)}
  </div>`;
}

/** U10. */
export function noticeText({ msg }: Translator): string {
  return msg(
    'Tetris is a registered trademark of its owner. This is an educational project with no tie to it. Music and art are our own.',
    { id: 'app.notice', desc: 'Trademark notice' },
  );
}

export function notice({ t }: Screen): TemplateResult {
  return html`<p class="notice" part="notice">${noticeText(t)}</p>`;
}

/** All that is left of a closed game (LF200): its icon, which opens it again. */
export function launcher({ t, send }: Screen): TemplateResult {
  const label = t.msg('Open Tetris', { id: 'app.open', desc: 'The icon of the closed game' });
  return html`<button
    class="launcher"
    part="launcher"
    aria-label=${label}
    title=${label}
    @click=${() => send({ type: 'open' })}
  >
    <svg viewBox="0 0 64 64" aria-hidden="true" stroke-width="5" stroke-linejoin="round">
      <path fill="#e6007e" stroke="#e6007e" d="M12 12h8v8h-8zm16 0h8v8h-8zm16 0h8v8h-8zM28 28h8v8h-8z" />
      <path fill="#009fe3" stroke="#009fe3" d="M12 44h8v8h-8z" />
      <path fill="#afca0b" stroke="#afca0b" d="M44 44h8v8h-8z" />
    </svg>
  </button>`;
}
