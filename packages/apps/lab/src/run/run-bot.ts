import type { Program } from 'acorn';
import { readBotSource, withMoveLimit } from '@tetris-elements/arena';
import { playRound, viewOf, type Bot, type BotView } from '@tetris-elements/bots';
import { BotFailure, placementFromAnswer } from '@tetris-elements/bots/hosting';
import { isRace, ROUND_DEFAULTS, seedOf, type Round } from '@tetris-elements/engine';
import { BotSandbox, sourceFailure } from '../sandbox/bot-sandbox.js';
import { withLoopCounters } from './count-loops.js';
import { failureProblem, inTime } from './failure-problem.js';
import { LIMITS } from './limits.js';
import { Recorder } from './recorder.js';
import { silentMistake } from './silent-mistake.js';
import { expectedProperties, isFunction, lineOf, topLevel } from './source.js';
import { parseCode } from './syntax-problem.js';
import type { BotRun, BotTask, Move, MoveTask, Outcome, Problem } from './types.js';

interface LoadedBot extends Outcome {
  /** Asks the bot for one move. It is missing if the code did not load. */
  readonly move?: (round: Round, view: BotView) => Promise<Move>;
  /** It may be why a round is lost. */
  readonly mistakeInCode?: Problem | undefined;
}

/** Lets the code play a round in a sandbox. Rejects with the signal's reason, and where `playRound` refuses the options. */
export function runBot(task: BotTask, signal?: AbortSignal): Promise<BotRun> {
  return withBot(task, signal, async ({ move, output, problem, mistakeInCode }) => {
    const moves: Move[] = [];
    if (!move) return { won: false, pieces: 0, lines: 0, score: 0, replay: null, moves, output, problem };
    let before: Round;
    const bot: Bot = async (view) => {
      const made = await move(before, view);
      moves.push(made);
      if (!made.placement) throw new BotFailure({ kind: 'no-answer' });
      return made.placement;
    };
    // `move` has the time limit in it.
    const options = { ...task.options, timeLimit: Infinity, ...(signal && { signal }) };
    delete options.think;
    delete options.randomSeed;
    const { round, replay } = await playRound(bot, options, (present) => (before = present));
    const { lockedPieces: pieces, lines, score } = round;
    const won = hasWon(round);
    const cause = moves.find(({ placement }) => !placement) ?? moves.find((each) => each.problem);
    return {
      won,
      pieces,
      lines,
      score,
      round,
      replay,
      moves,
      output,
      problem: cause?.problem ?? (won ? undefined : mistakeInCode),
    };
  });
}

/** Loads the code anew and asks it for one move. If it does not load, the problem and the output are those of loading. */
export function runMove({ round, options, code }: MoveTask, signal?: AbortSignal): Promise<Move> {
  const { rules, bag } = round.setup;
  return withBot(
    { code, options: { ...options, rules, ...(bag && { bag }) } },
    signal,
    async ({ move, output, problem }) =>
      move ? await move(round, viewOf(round)) : { round, output, problem },
  );
}

function hasWon({ outcome, setup }: Round): boolean {
  const hasGoal = isRace(setup.mode) || setup.mode === 'versus' || !!setup.goalLines || !!setup.goalFeat;
  return outcome!.won || (!hasGoal && outcome!.reason === 'piece-limit');
}

/** Loads a bot in a sandbox, which is stopped when `use` has ended. */
async function withBot<Result>(
  { code, options = {} }: BotTask,
  signal: AbortSignal | undefined,
  use: (bot: LoadedBot) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  if (code.length > LIMITS.code)
    return use({ output: '', problem: { kind: 'code-too-long', limit: LIMITS.code } });
  // A protocol worker need not be valid as a module, so its syntax is left to the browser.
  const program = parseCode(readBotSource(code).kind === 'worker' ? '' : code);
  if ('kind' in program) return use({ output: '', problem: program });
  const refusal = sourceProblem(code, program);
  if (refusal) return use({ output: '', problem: refusal });

  const { rules = ROUND_DEFAULTS.rules, timeLimit = LIMITS.time, think = 0, bag } = options;
  const { randomSeed = seedOf(`random ${options.seed}`) } = options;
  const recorder = new Recorder(code);
  const sandbox = new BotSandbox(
    withLoopCounters(code, program),
    { rules, timeLimit, think, ...(bag && { bag }) },
    { randomSeed, ...recorder.listeners },
    expectedProperties(program),
  );
  // The failure is taken below, but it may come before the sandbox is ready.
  sandbox.started.catch(() => {});
  const failed = (thrown: unknown): Outcome => {
    signal?.throwIfAborted();
    const recording = recorder.take();
    const problem = failureProblem(thrown, sandbox, { code, program, isBot: true }, recording);
    return { output: recording.output, problem };
  };
  const move = async (round: Round, view: BotView): Promise<Move> => {
    try {
      const answer = await withMoveLimit(await sandbox.started, timeLimit + think, signal)(view);
      const { cells, spin, hold, actions } = placementFromAnswer(answer, view.placements);
      const { output, mistake } = recorder.take();
      return { round, placement: { cells, spin, hold, actions }, output, problem: mistake };
    } catch (thrown) {
      return { round, ...failed(thrown) };
    }
  };
  try {
    const loaded = await inTime(sandbox, () => sandbox.started, signal).then(
      () => ({ output: recorder.take().output, move, mistakeInCode: silentMistake(code, program) }),
      failed,
    );
    return await use(loaded);
  } finally {
    void sandbox.stop();
  }
}

function sourceProblem(code: string, program: Program): Problem | undefined {
  const failure = sourceFailure(code);
  if (failure?.kind === 'no-function') {
    const declared = topLevel(program);
    const meant = declared.get('bot') ?? [...declared.values()].filter(isFunction).at(-1);
    return { kind: 'no-export', line: meant && lineOf(meant) };
  }
  const specifier = failure?.kind === 'foreign-import' && failure.specifier;
  const statement = program.body.find((each) => 'source' in each && each.source?.value === specifier);
  return failure && { kind: 'bot', failure, line: statement && lineOf(statement) };
}
