import { ANSWER_TASK_DEFAULTS, type AnswerTask, type Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { comment } from '@tetris-elements/lab/starters';
import { FINISHED } from './finished.js';
import type { Step } from './step.js';
import { betterBotSteps } from './steps/better-bot.js';
import { clearingSteps } from './steps/clearing.js';
import { firstBotSteps } from './steps/first-bot.js';
import { movingSteps } from './steps/moving.js';
import { pointSteps } from './steps/points.js';
import { rowSteps } from './steps/rows.js';

/** Progress goes by a task's fields, so a step with changed examples or goals starts unsolved. */
export function programmingCourse(t: Translator): Lesson & { readonly tasks: readonly AnswerTask[] } {
  return {
    name: 'programming',
    label: t.msg('Learn to program with Tetris', { id: 'programming.label', desc: 'Title of a course' }),
    tasks: stepsOf(t).map((step) => ({
      ...ANSWER_TASK_DEFAULTS,
      ...step.task,
      chapter: step.chapter,
      label: step.label,
      text: `${step.idea}\n\n\`\`\`\n${step.example}\n\`\`\`\n\n${step.job}`,
      hint: step.hint,
      starter: withGiven(commented(step), step, t),
    })),
  };
}

export function stepsOf(t: Translator): (Step & { readonly chapter: string })[] {
  const rules = t.msg('The rules of the game', {
    id: 'programming.chapter.rules',
    desc: 'Title of a chapter',
  });
  const bot = t.msg('Your own bot', { id: 'programming.chapter.bot', desc: 'Title of a chapter' });
  const chapter = (title: string, parts: ((t: Translator) => Step[])[]) =>
    parts.flatMap((part) => part(t)).map((step) => ({ ...step, chapter: title }));
  return [
    ...chapter(rules, [pointSteps, rowSteps, clearingSteps, movingSteps]),
    ...chapter(bot, [firstBotSteps, betterBotSteps]),
  ];
}

/** Puts the step's finished functions below the code, so that the pupil's own function is in view. */
export function withGiven(code: string, { given }: Step, t: Translator): string {
  if (!given.length) return code;
  const heading = t.msg(
    'From here on, all is finished. If an error shows here, check the values that you pass in your call.',
    {
      id: 'programming.given',
      desc: 'A comment in code',
    },
  );
  return [code, comment(heading), ...given.map((name) => FINISHED[name])].join('\n\n');
}

/** An empty line after the comment is indented too, because the pupil writes there. */
function commented(step: Step): string {
  return step.code.replace(
    /^( +)\/\/ …(\n$)?/m,
    (_, indentation: string, emptyLine?: string) =>
      comment(step.comment, indentation) + (emptyLine ? `\n${indentation}` : ''),
  );
}
