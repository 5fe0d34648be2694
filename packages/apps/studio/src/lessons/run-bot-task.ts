// Finds out whether the teacher's bot wins a bot task, and whether its starter does.
import { botKind } from '@tetris-elements/course/authoring';
import { MODES, shownGoalOf, startRound, WIDTH } from '@tetris-elements/engine';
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
  if (part?.further && mayRepeat(fields)) return SAME_PIECES;
  return hasSolution ? wins(Boolean(part?.further)) : WITHOUT_SOLUTION;
}

const CELLS_PER_PIECE = 4;

/** Whether a round can be won with pieces that no seed changes. */
function mayRepeat(fields: FieldTexts): boolean {
  const read = botKind.read(fields);
  if (!read.ok || !('rounds' in read.value)) return false;
  const [round] = read.value.rounds;
  const { setup } = startRound(round);
  if (MODES[setup.mode].match || MODES[setup.mode].garbage) return false;
  const { queue = '', bag = '', pieceLimit } = round!;
  const cells = setup.startBoard.join('').replaceAll('.', '').length + queue.length * CELLS_PER_PIECE;
  return (
    new Set(bag).size === 1 ||
    queue.length >= (pieceLimit ?? Infinity) ||
    (queue.length > 0 && cells >= (shownGoalOf(setup) ?? Infinity) * WIDTH)
  );
}

const SAME_PIECES: SolutionReport = {
  status: 'doubtful',
  title: ({ msg }) =>
    msg('Further rounds have the same pieces', {
      id: 'studio.verdict.same',
      desc: 'The status of a bot task',
    }),
  detail: ({ msg }) =>
    msg(
      'Your pieces are the same with every seed, so a bot that only knows them can win there too. Leave more to chance, or turn the further rounds off.',
      { id: 'studio.verdict.same.why', desc: 'Below “Further rounds have the same pieces”' },
    ),
};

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

const WITHOUT_SOLUTION: SolutionReport = {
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
