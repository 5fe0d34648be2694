import { defineTaskKind } from '../../lesson/src/kinds/index.js';
import { lessonOf } from './results-class.js';

/** What the kind `words` has judged, and a function that a test sets to take over a judgement. */
export const judging = { texts: [], instead: undefined };

// An answer solves a task of this kind if it has each of the task's `words`.
defineTaskKind('words', {
  fields: ['words'],
  read: ({ words }) => (words ? { ok: true, value: words.split(' ') } : { ok: false, field: 'words' }),
  element: 'test-words',
  tokens: (text) => text.split(/\s+/),
  judge(words, text, options) {
    judging.texts.push(text);
    const missing = words.find((word) => !text.split(/\s+/).includes(word));
    return judging.instead?.(text, options) ?? { solved: !missing, message: missing && `Lacks ${missing}` };
  },
});

customElements.define(
  'test-words',
  class extends HTMLElement {
    set task(state) {
      const { text, checked, isReadOnly } = (this.state = state);
      this.textContent = `${isReadOnly ? 'Shows' : 'Edits'} ${text}: ${checked?.judgement.message ?? ''}`;
    }
  },
);

/** Pupils see that the answer needs `a`. Only the teacher knows that it needs `b` too. */
export function wordsLesson(task = {}) {
  const lesson = lessonOf([{ kind: 'words', label: 'Words', words: 'a', starter: 'start', ...task }]);
  return { ...lesson, teacherParts: [{ solution: 'a b', further: { words: 'b' } }] };
}

export const answered = (answer, more = {}) => ({ solved: true, attempts: 1, answer, ...more });
export const drafted = (text, changedAt = 1) => ({ draft: { text, changedAt } });
