import type { Translator } from '@tetris-elements/i18n';
import type { Action } from '@tetris-elements/protocol';
import './action-names.de.js';
import { startName } from './start-names.js';

/** What the buttons are called, wherever they are named. */
export function actionNames(t: Translator): Record<Action | 'start' | 'pause' | 'resume', string> {
  const { msg } = t;
  return {
    left: msg('Move left', { id: 'action.left', desc: 'Moves the piece one column' }),
    right: msg('Move right', { id: 'action.right', desc: 'Moves the piece one column' }),
    'soft-drop': msg('Move down', {
      id: 'action.soft-drop',
      desc: 'The piece falls faster while this is held',
    }),
    'hard-drop': msg('Drop', { id: 'action.hard-drop', desc: 'The piece falls all the way at once' }),
    'rotate-left': msg('Turn left', { id: 'action.rotate-left', desc: 'Turns the piece anticlockwise' }),
    'rotate-right': msg('Turn right', { id: 'action.rotate-right', desc: 'Turns the piece clockwise' }),
    hold: msg('Hold', { id: 'action.hold', desc: 'Puts the piece aside for later' }),
    start: startName(t),
    pause: msg('Pause', { id: 'action.pause', desc: 'Button that pauses the round' }),
    resume: msg('Resume', { id: 'action.resume', desc: 'Button that ends the pause' }),
  };
}
