import type { Translator } from '@tetris-elements/i18n';
import type { ButtonAction } from '@tetris-elements/protocol';

/** What the buttons are called, wherever they are named. */
export function actionNames({ msg }: Translator): Record<ButtonAction | 'start' | 'resume' | 'load', string> {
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
    'rotate-180': msg('Half turn', { id: 'action.rotate-180', desc: 'Turns the piece upside down' }),
    undo: msg('Undo', { id: 'action.undo', desc: 'Takes the last piece back' }),
    hint: msg('Hint', { id: 'action.hint', desc: 'Shows where the piece should go' }),
    restart: msg('Restart', { id: 'action.restart', desc: 'Ends the round and begins a new one' }),
    hold: msg('Hold', { id: 'action.hold', desc: 'Puts the piece aside for later' }),
    start: msg('Start', { id: 'action.start', desc: 'Button that starts a round' }),
    pause: msg('Pause', { id: 'action.pause', desc: 'Button that pauses the round' }),
    resume: msg('Resume', { id: 'action.resume', desc: 'Button that ends the pause' }),
    load: msg('Load game', { id: 'saves.open', desc: 'Opens the list of saves, and is its heading' }),
  };
}
