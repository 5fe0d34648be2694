import { html, type TemplateResult } from 'lit';
import { str, type Translator } from '@tetris-elements/i18n';
import { taskNumberText } from '@tetris-elements/lesson/authoring';
import { icon } from '@tetris-elements/ui/widgets';
import type { EditedTask } from '../lessons/edited-task.js';
import type { TaskStatus } from '../lessons/task-status.js';
import { checkingText } from '../messages.js';
import { unfinishedText } from './unfinished-text.js';

const ICON_PATHS = {
  good: 'M5 13l5 5 9-11',
  bad: 'M7 7l10 10M17 7L7 17',
  open: 'M8 9a4 4 0 1 1 4 4v2M12 19v.1',
  busy: 'M6 12v.1M12 12v.1M18 12v.1',
};

const STATUS_ICONS: Readonly<Record<TaskStatus['status'], keyof typeof ICON_PATHS>> = {
  solved: 'good',
  tournament: 'good',
  passed: 'good',
  failed: 'bad',
  doubtful: 'open',
  paused: 'open',
  impossible: 'bad',
  unfinished: 'bad',
  unknown: 'open',
  chance: 'open',
  unseeded: 'open',
  checking: 'busy',
};

export function statusIcon({ status }: TaskStatus): TemplateResult {
  return html`<span class="status-icon ${STATUS_ICONS[status]}"
    >${icon(ICON_PATHS[STATUS_ICONS[status]])}</span
  >`;
}

/** What a task is called apart from its title. The number is one of `taskNumbers`. */
export function taskName(number: number | null, t: Translator): string {
  return number
    ? taskNumberText(number - 1, t)
    : t.msg('Unfinished task', { id: 'studio.task.unfinished', desc: 'In place of “Task 3”' });
}

export function statusTexts(
  task: EditedTask,
  status: TaskStatus,
  t: Translator,
): [title: string, detail: string] {
  const { msg } = t;
  switch (status.status) {
    case 'checking':
      return [checkingText(t), ''];
    case 'solved':
      return [
        solvableText(status.pieces, t),
        status.fewest
          ? ''
          : msg('There may be a shorter way.', {
              id: 'studio.verdict.shorter',
              desc: 'Below “Solvable in 5 pieces”',
            }),
      ];
    case 'impossible':
      return [
        msg('Impossible', { id: 'studio.verdict.impossible', desc: 'A puzzle has no solution' }),
        msg('These pieces cannot reach the goal.', {
          id: 'studio.verdict.impossible.why',
          desc: 'Below “Impossible”',
        }),
      ];
    case 'unknown':
      return [
        msg('Too large to check', { id: 'studio.verdict.unknown', desc: 'The solver has given up' }),
        msg('It may be solvable. Try it yourself.', {
          id: 'studio.verdict.unknown.why',
          desc: 'Below “Too large to check”',
        }),
      ];
    case 'chance':
      return [
        msg('Depends on chance', {
          id: 'studio.verdict.chance',
          desc: 'A puzzle needs pieces that are not given',
        }),
        status.random === 'garbage'
          ? msg('Enter a seed, or each try has other gaps in the rows to dig through.', {
              id: 'studio.verdict.chance.garbage',
              desc: 'Below “Depends on chance”',
            })
          : msg('Add the pieces that it takes, or further ones come at random.', {
              id: 'studio.verdict.chance.why',
              desc: 'Below “Depends on chance”',
            }),
      ];
    case 'tournament':
      return [
        msg('Same pieces for all', { id: 'studio.verdict.tournament', desc: 'A tournament has a seed' }),
        msg('Each pupil’s best try is ranked.', {
          id: 'studio.verdict.tournament.why',
          desc: 'Below “Same pieces for all”',
        }),
      ];
    case 'unseeded':
      return [
        msg('Other pieces for each', { id: 'studio.verdict.unseeded', desc: 'A tournament has no seed' }),
        msg('Enter a seed to make it fair.', {
          id: 'studio.verdict.unseeded.why',
          desc: 'Below “Other pieces for each”',
        }),
      ];
    case 'passed':
    case 'doubtful':
    case 'failed':
      return [status.title(t), status.detail?.(t) ?? ''];
    case 'paused':
      return [
        msg('Not checked', { id: 'studio.verdict.paused', desc: 'The code of a task was not run' }),
        msg('A run did not end, and may have crashed this page. Look for an endless loop, then press Run.', {
          id: 'studio.verdict.paused.why',
          desc: 'Below “Not checked”; Run is the button studio.run',
        }),
      ];
    case 'unfinished':
      return [
        msg('Unfinished', { id: 'studio.verdict.flawed', desc: 'A task is not valid yet' }),
        unfinishedText(task, status.problem, t),
      ];
  }
}

function solvableText(pieces: number, { msg }: Translator): string {
  return pieces === 1
    ? msg(str`Solvable in ${pieces} piece`, { id: 'studio.verdict.solved.one', desc: 'The solver’s answer' })
    : msg(str`Solvable in ${pieces} pieces`, {
        id: 'studio.verdict.solved.other',
        desc: 'The solver’s answer',
      });
}
