import { str, type Translator } from '@tetris-elements/i18n';
import { taskNumbers, type Draft } from './draft.js';
import type { Verdicts } from './verdicts.js';

/** The tasks that a teacher should know about before handing a lesson out. */
export interface Concerns {
  /** Their titles, since a task that is left out has no number. */
  readonly flawed: readonly string[];
  /** Their numbers, as pupils get them. */
  readonly impossible: readonly number[];
}

export function concernsAbout(draft: Draft, verdicts: Verdicts): Concerns {
  const numbers = taskNumbers(draft);
  return {
    flawed: draft.tasks.flatMap(({ label }, index) => (numbers[index] ? [] : label.trim())),
    impossible: draft.tasks.flatMap((task, index) =>
      verdicts.on(task).status === 'impossible' ? numbers[index]! : [],
    ),
  };
}

export function concernWords({ flawed, impossible }: Concerns, { msg }: Translator): string {
  const nameOf = (title: string): string =>
    title
      ? msg(str`“${title}”`, { id: 'studio.concern.title', desc: 'A task’s title in quotation marks' })
      : msg('a task without a title', { id: 'studio.concern.untitled', desc: 'In a list of titles' });
  const left = flawed.map(nameOf).join(', ');
  const lost = impossible.join(', ');
  return [
    left &&
      msg(str`Unfinished, and so left out: ${left}.`, {
        id: 'studio.concern.unfinished',
        desc: 'The placeholder is a list of titles',
      }),
    lost &&
      msg(str`Impossible to solve: task ${lost}.`, {
        id: 'studio.concern.impossible',
        desc: 'The placeholder is a list of numbers',
      }),
  ]
    .join(' ')
    .trim();
}
