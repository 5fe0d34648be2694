import type { AnyNode, Program } from 'acorn';
import { LOOP_REPORTER } from '../sandbox/messages.js';
import { lineOf, nodesIn } from './source.js';

type Loop = Extract<AnyNode, { type: `${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement` }>;

const COUNTER = '$tetrisPasses';

/** A loop reports after each so many passes. */
const PASSES_PER_REPORT = 256;

export function loopsIn(program: Program): Loop[] {
  return nodesIn(program).filter((node): node is Loop => /^(For|While|DoWhile)/.test(node.type));
}

/** The same code on the same lines, in which each loop reports how often it has repeated since it was entered. */
export function withLoopCounters(code: string, program: Program): string {
  const labels = nodesIn(program).filter((node) => node.type === 'LabeledStatement');
  /** `continue name` needs the label directly before its loop. */
  const withLabels = (node: AnyNode): AnyNode => {
    const label = labels.find(({ body }) => body === node);
    return label ? withLabels(label) : node;
  };
  const blocks = loopsIn(program).flatMap((loop) => [
    { node: withLabels(loop), first: `let ${COUNTER}=0;` },
    {
      node: loop.body,
      first: `++${COUNTER}%${PASSES_PER_REPORT}||globalThis.${LOOP_REPORTER}?.(${lineOf(loop)},${COUNTER});`,
    },
  ]);
  // The sort is stable, so at one position a block ends before the next begins, and an outer one begins first.
  const insertions = [
    ...blocks.map(({ node }) => ({ at: node.end, text: '}' })),
    ...blocks.map(({ node, first }) => ({ at: node.start, text: `{${first}` })),
  ].sort((one, other) => one.at - other.at);
  const parts = insertions.map(
    ({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text,
  );
  return parts.join('') + code.slice(insertions.at(-1)?.at ?? 0);
}
