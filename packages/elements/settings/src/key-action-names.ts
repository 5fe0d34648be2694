import type { Translator } from '@tetris-elements/i18n';
import type { KeyAction } from '@tetris-elements/protocol';
import { actionNames } from '@tetris-elements/tetris-ui/names';

/** The name of each action that a key can have. */
export function keyActionNames(t: Translator): Record<KeyAction, string> {
  const { msg } = t;
  return {
    ...actionNames(t),
    'read-piece': msg('Read the piece', { id: 'keys.read-piece', desc: 'What a key reads aloud' }),
    'read-next': msg('Read the next pieces', { id: 'keys.read-next', desc: 'What a key reads aloud' }),
    'read-heights': msg('Read the column heights', {
      id: 'keys.read-heights',
      desc: 'What a key reads aloud',
    }),
    'read-row': msg('Read row by row', { id: 'keys.read-row', desc: 'What a key reads aloud' }),
    'read-score': msg('Read the score', { id: 'keys.read-score', desc: 'What a key reads aloud' }),
  };
}
