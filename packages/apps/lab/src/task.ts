import { pageRoundIn } from '@tetris-elements/protocol/round-attributes';
import { ROUND_FIELD_NAMES } from '@tetris-elements/engine';
import {
  runBot,
  runExamples,
  type BotOptions,
  type BotRun,
  type Example,
  type ExamplesRun,
} from './run/index.js';

/** Every run gets the same pieces, so that the effect of an edit can be seen. */
const DEFAULT_SEED = 'lab';

const NO_EXAMPLES: readonly Example[] = [];

/** What the code is run on. */
export type Task =
  | { readonly kind: 'code'; readonly functionName: string; readonly examples: readonly Example[] }
  | { readonly kind: 'bot'; readonly options: BotOptions };

/** The code that has run, and what came of it. */
export type FinishedRun = { readonly code: string } & (
  { readonly kind: 'code'; readonly run: ExamplesRun } | { readonly kind: 'bot'; readonly run: BotRun }
);

/**
 * @param attributes The valid values that the page has set, by property name.
 * @param options They replace what the round attributes say.
 */
export function taskOf(attributes: Record<string, unknown>, options?: BotOptions): Task {
  const { function: functionName, examples = NO_EXAMPLES } = attributes as {
    function?: string;
    examples?: readonly Example[];
  };
  if (functionName) return { kind: 'code', functionName, examples };
  const fields = Object.fromEntries(ROUND_FIELD_NAMES.map((name) => [name, attributes[name]]));
  const { setup } = pageRoundIn({ ...fields, seed: (attributes.seed as string | undefined) ?? DEFAULT_SEED });
  // A `pieceLimit` of null would take away the limit that `playRound` gives to a round without an end.
  const given = Object.entries(setup).filter(([, value]) => value !== null);
  return { kind: 'bot', options: options ?? Object.fromEntries(given) };
}

export async function runTask(task: Task, code: string, signal: AbortSignal): Promise<FinishedRun> {
  return task.kind === 'code'
    ? { kind: 'code', code, run: await runExamples({ ...task, code }, signal) }
    : { kind: 'bot', code, run: await runBot({ ...task, code }, signal) };
}
