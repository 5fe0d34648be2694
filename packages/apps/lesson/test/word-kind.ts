import { all, rendered } from '../../../../test/harness/index.js';
import { defineTaskKind } from '../src/index.js';

class WordAnswer extends HTMLElement {
  set task(task) {
    this.state = task;
    if (!this.firstChild)
      this.innerHTML = '<form><label>Word <textarea></textarea></label> <button>Check</button></form>';
    const field = this.querySelector('textarea');
    field.value = task.text ?? task.starter;
    field.oninput = () => task.edit(field.value);
    this.firstChild.onsubmit = (event) => {
      event.preventDefault();
      task.check(field.value);
    };
  }
}
customElements.define('word-answer', WordAnswer);

/** The pupil types the word that the task names. */
export const wordKind = {
  fields: ['theWord'],
  element: 'word-answer',
  read: ({ theWord }) => (theWord ? { ok: true, value: theWord } : { ok: false, field: 'theWord' }),
  judge: (word, answer) => ({ solved: answer === word, message: `<b>${answer}</b> is wrong.` }),
};
defineTaskKind('word', wordKind);

export const CAT =
  '<tetris-task kind="word" label="Cat" the-word="cat" hint="It has `3` letters.">It purrs.</tetris-task>';
export const DOG = '<tetris-task kind="word" label="Dog" the-word="dog" starter="d">It barks.</tetris-task>';

export const fieldOf = (lesson) => all('word-answer textarea', lesson)[0];

/** Lets a check that needs no timer end. */
export async function settled() {
  await new Promise(requestAnimationFrame);
  await rendered();
}

export async function answer(lesson, text) {
  lesson.send({ type: 'answer', text });
  await settled();
}
