import type { Translator } from '@tetris-elements/i18n';
import { numberWords } from '@tetris-elements/lesson/authoring';

/** What a task is called apart from its title. The number is one of `taskNumbers`. */
export function taskName(number: number | null, t: Translator): string {
  return number
    ? numberWords(number - 1, t)
    : t.msg('Unfinished task', { id: 'studio.task.unfinished', desc: 'In place of “Task 3”' });
}
