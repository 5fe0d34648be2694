import type { Translator } from '@tetris-elements/i18n';
import type { Action } from '@tetris-elements/protocol';

/** What the buttons are called, wherever they are named. */
export function actionNames({
  msg,
}: Translator): Record<Action | 'start' | 'pause' | 'resume' | 'load', string> {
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
    start: msg('Start', { id: 'action.start', desc: 'Button that starts a round' }),
    pause: msg('Pause', { id: 'action.pause', desc: 'Button that pauses the round' }),
    resume: msg('Resume', { id: 'action.resume', desc: 'Button that ends the pause' }),
    load: msg('Load game', { id: 'saves.open', desc: 'Opens the list of saves, and is its heading' }),
  };
}
