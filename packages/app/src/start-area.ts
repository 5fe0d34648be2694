import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { loadName, startName } from '@tetris-elements/part/start-names';
import { isRunning } from '@tetris-elements/protocol';
import { menu, type MenuItem } from '@tetris-elements/ui/card';
import { CLOSE_ICON, iconButton } from '@tetris-elements/ui/icons';
import { menuNames } from '@tetris-elements/ui/menu-names';
import { chooser } from './chooser.js';
import type * as RoundView from './round-view.js';
import type { Screen } from './screen.js';
import './start-area.de.js';

/** The buttons on the field while no round runs (U1). */
export function startMenu(screen: Screen): TemplateResult {
  const { state, t } = screen;
  // A puzzle or a loaded round should be seen, so the buttons make way for its blocks.
  const showsBlocks = state.board.some((row) => /\w/.test(row));
  return html`<div class="overlay ${showsBlocks ? 'high' : ''}">
    ${menu([
      { name: 'start', label: startName(t), choose: () => screen.start() },
      { name: 'load', label: loadName(t), choose: () => screen.open('load') },
      ...commonItems(screen),
    ])}
  </div>`;
}

/** What both the start area and a pause offer. */
export function commonItems({ t, open }: Screen): MenuItem[] {
  return (['settings', 'rules'] as const).map((name) => ({
    name,
    label: menuNames(t)[name],
    choose: () => open(name),
  }));
}

export function startArea(screen: Screen, round?: typeof RoundView): TemplateResult {
  return html`${screen.state.loaded ? round?.loadedNote(screen) : chooser(screen, round?.taskOf(screen))}
    <p class="notice" part="notice">${noticeText(screen.t)}</p>`;
}

/** U10. */
export function noticeText({ msg }: Translator): string {
  return msg(
    'Tetris is a registered trademark of its owner. This is an educational project with no tie to it. Music and art are our own.',
    { id: 'app.notice', desc: 'Trademark notice' },
  );
}

export function quitButton({ state, t, send, open }: Screen): TemplateResult {
  const quit = (): void => (isRunning(state) ? open('quit') : send({ type: 'exit' }));
  const name = t.msg('Quit', { id: 'app.quit', desc: 'Button that closes the game' });
  return html`<span class="apart">${iconButton('quit', name, CLOSE_ICON, quit)}</span>`;
}
