import { str, type Translator } from '@tetris-elements/i18n';

type Name = 'finish' | 'goOnFromFile' | 'goOn' | 'delete' | 'save' | 'mine' | 'notMine';

export function workingAsText(name: string, { msg }: Translator): string {
  return msg(str`You are working as ${name}.`, { id: 'lesson.work.open', desc: 'The pupil’s name' });
}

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
    save: msg('Save', { id: 'lesson.name.save', desc: 'Button that gives the work a name' }),
    mine: msg('That is mine', { id: 'lesson.sign-in.mine', desc: 'Button that opens work without a name' }),
    notMine: msg('Not mine', { id: 'lesson.sign-in.not-mine', desc: 'Button: the work is someone else’s' }),
    delete: msg('Delete my work', { id: 'lesson.finish.delete', desc: 'Button; a question follows' }),
  };
}
