// Finds out whether the teacher's bot wins a bot task, and whether its starter does.
import { botKind } from '@tetris-elements/course/authoring';
import type { AnswerTask, FieldTexts } from '@tetris-elements/formats';
import { firstBotStarter, problemsOf } from '@tetris-elements/lab/course';
import type { JudgeOptions } from '@tetris-elements/lesson/kinds';
import type { Message } from '../messages.js';
import type { EditedAnswerTask } from './edited-answer-task.js';
import { validate } from './edited-task.js';
import { READY, STARTER_SOLVES, type SolutionReport } from './solution-report.js';

type Judgement = Awaited<ReturnType<typeof botKind.judge>>;

/** The task must be valid. */
export async function runBotTask(task: EditedAnswerTask, options: JudgeOptions): Promise<SolutionReport> {
  const { valid, part } = validate(task);
  const { fields, starter } = valid as AnswerTask;
  const judge = async (code: string, further?: FieldTexts): Promise<Judgement> => {
    const read = botKind.read({ ...fields, ...further });
    if (!read.ok) throw new Error(`The field ${read.field} of a valid task is not valid.`);
    return botKind.judge(read.value, code, options);
  };
  const hasSolution = Boolean(task.solution.trim());
  if (hasSolution) {
    const own = await judge(task.solution);
    if (!own.solved) return lost(LOSES, own);
    const further = part?.further && (await judge(task.solution, part.further));
    if (further && !further.solved) return lost(LOSES_FURTHER, further);
  }
  if ((await judge(starter || firstBotStarter(options.context.t))).solved) return STARTER_SOLVES;
  return hasSolution ? wins(Boolean(part?.further)) : UNSOLVED;
}

function lost(title: Message, { message = '', isUndecided, finished }: Judgement): SolutionReport {
  const error = problemsOf(finished).find(({ line }) => line);
  return { ...(isUndecided ? READY : { title }), status: 'doubtful', detail: () => message, error };
}

const LOSES: Message = ({ msg }) =>
  msg('Your bot does not win', { id: 'studio.verdict.loses', desc: 'The status of a bot task' });

const LOSES_FURTHER: Message = ({ msg }) =>
  msg('Your bot loses a further round', {
    id: 'studio.verdict.loses.further',
    desc: 'The status of a bot task',
  });

const UNSOLVED: SolutionReport = {
  ...READY,
  detail: ({ msg }) =>
    msg('Write a solution to find out whether a bot can win it.', {
      id: 'studio.bot.unsolved',
      desc: 'Below “Ready”, for a bot task without a solution',
    }),
};

function wins(hasFurther: boolean): SolutionReport {
  const detail: Message = ({ msg }) =>
    msg('It wins the further rounds too.', {
      id: 'studio.verdict.wins.further',
      desc: 'Below “Your bot wins”',
    });
  return {
    status: 'passed',
    title: ({ msg }) => msg('Your bot wins', { id: 'studio.verdict.wins', desc: 'The status of a bot task' }),
    detail: hasFurther ? detail : undefined,
  };
}
