import type { FieldsResult, FieldTexts } from '@tetris-elements/formats';
import { isComparable, readExamples, readFunctionName, type FunctionTask } from '@tetris-elements/lab/task';

export const CODE_FIELDS = ['function', 'examples'];

export function readCodeFields(texts: FieldTexts): FieldsResult<FunctionTask> {
  const functionName = readFunctionName(texts.function ?? '');
  if (!functionName) return { ok: false, field: 'function' };
  const examples = readExamples(texts.examples ?? '');
  if (!examples?.every(({ returns }) => isComparable(returns))) return { ok: false, field: 'examples' };
  return { ok: true, value: { kind: 'code', functionName, examples } };
}
