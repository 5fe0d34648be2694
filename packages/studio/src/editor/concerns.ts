import { str, type Translator } from '@tetris-elements/i18n';
import type { Draft } from './draft.js';
import type { Verdicts } from './verdicts.js';

/** The numbers of the tasks that a teacher should know about before handing a lesson out. */
export interface Concerns {
  readonly flawed: readonly number[];
  readonly impossible: readonly number[];
}

export function concernsAbout({ tasks }: Draft, verdicts: Verdicts): Concerns {
  const numbers = (status: keyof Concerns): number[] =>
    tasks.flatMap((task, index) => (verdicts.on(task).status === status ? index + 1 : []));
  return { flawed: numbers('flawed'), impossible: numbers('impossible') };
}

export function concernWords({ flawed, impossible }: Concerns, { msg }: Translator): string {
  const left = flawed.join(', ');
  const lost = impossible.join(', ');
  return [
    left &&
      msg(str`Unfinished, and so left out: task ${left}.`, {
        id: 'studio.concern.flawed',
        desc: 'The placeholder is a list of numbers',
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
