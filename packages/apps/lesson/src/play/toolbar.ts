import { html, type TemplateResult } from 'lit';
import { isRunning, type Coordinator } from '@tetris-elements/protocol';
import '@tetris-elements/sound';
import { pauseButton } from '@tetris-elements/tetris-ui/card';
import { iconButton, menuNames } from '@tetris-elements/ui/widgets';
import { LESSON_ICONS } from '../icons.js';

/** The game's buttons in the header: the sound, and Pause during a try or else Settings. */
export function playToolbar(game: Coordinator, openSettings: () => void): TemplateResult {
  const settings = iconButton(
    'settings',
    menuNames(game.context.t).settings,
    LESSON_ICONS.settings,
    openSettings,
  );
  return html`<tetris-sound exportparts="button,mute"></tetris-sound>
    ${isRunning(game.state) ? pauseButton(game) : settings}`;
}
