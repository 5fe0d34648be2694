import type { Translator } from '@tetris-elements/i18n';

type Name = 'finish' | 'goOnFromFile' | 'goOn' | 'delete';

export function workNames({ msg }: Translator): Record<Name, string> {
  return {
    finish: msg('Finish / change pupil', {
      id: 'lesson.finish',
      desc: 'Button and heading: closes a pupil’s work for the next person at the computer',
    }),
    goOnFromFile: msg('Go on from my hand-in', {
      id: 'lesson.go-on',
      desc: 'Button and heading: opens the file that the pupil has handed in',
    }),
    goOn: msg('Go on', { id: 'lesson.continue', desc: 'Button that leads to the tasks' }),
    delete: msg('Delete my work', { id: 'lesson.finish.delete', desc: 'Button; a question follows' }),
  };
}
