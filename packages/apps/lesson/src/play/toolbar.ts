import { html, type TemplateResult } from 'lit';
import { isRunning, type Coordinator } from '@tetris-elements/protocol';
import '@tetris-elements/sound';
import { pauseButton } from '@tetris-elements/tetris-ui/card';

/** The game's buttons in the header: the sound, and Pause during a try or else Settings. */
export function playToolbar(game: Coordinator, settingsButton: TemplateResult): TemplateResult {
  return html`<tetris-sound exportparts="button,mute"></tetris-sound>
    ${isRunning(game.state) ? pauseButton(game) : settingsButton}`;
}
