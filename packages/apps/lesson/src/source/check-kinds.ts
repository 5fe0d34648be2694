import { attributeOf } from '@tetris-elements/engine';
import { isAnswerTask, type FieldsResult, type FieldTexts } from '@tetris-elements/formats';
import { registry } from '../kinds/registry.js';
import type { TaskKind } from '../kinds/task-kind.js';
import { hasCurlyQuotes, type BadElement, type ReadResult } from './read-lesson.js';

/** Leaves out each task whose kind refuses its fields. A task whose kind is not defined stays. */
export function checkKinds(result: ReadResult): ReadResult {
  const { lesson, elements } = result;
  const badTasks: BadElement[] = [...result.badTasks];
  let position = 0;
  const isValid = lesson.tasks.map((task, index) => {
    do position++;
    while (result.badTasks.some((bad) => bad.position === position));
    const kind = isAnswerTask(task) && registry.kinds.get(task.kind);
    const read = kind && readFields(kind, task.fields);
    if (!read || read.ok) return true;
    const { field, error } = read;
    const element = elements?.[index];
    badTasks.push(
      element
        ? { position, error, field: attributeOf(field), hasCurlyQuotes: hasCurlyQuotes(element, field) }
        : { position, error, field },
    );
    return false;
  });
  if (isValid.every(Boolean)) return result;
  return {
    ...result,
    lesson: { ...lesson, tasks: lesson.tasks.filter((_, index) => isValid[index]) },
    badTasks: badTasks.sort((one, other) => one.position - other.position),
    elements: elements?.filter((_, index) => isValid[index]),
  };
}

/** Calls a kind's `read`, which may be a page's own code. If that fails, `error` says how. */
export function readFields(kind: TaskKind, texts: FieldTexts): FieldsResult<unknown> & { error?: string } {
  try {
    const read = kind.read(texts);
    return read.ok ? read : { ok: false, field: String(read.field ?? 'kind') };
  } catch (error) {
    return { ok: false, field: 'kind', error: String(error) };
  }
}
