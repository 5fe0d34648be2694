import { html, nothing } from 'lit';
import { emmetSample } from '@tetris-elements/course/authoring';
import { newAnswerTask } from '../../lessons/edited-answer-task.js';
import { validate } from '../../lessons/edited-task.js';
import { editFields, typedField, type AnswerForm } from './form.js';

export const emmetForm: AnswerForm = {
  iconPath: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  texts: ({ msg }) => ({
    kind: 'Emmet',
    add: msg('Add an Emmet task', { id: 'studio.add.emmet', desc: 'Button that adds a task' }),
    explanation: msg('Pupils see some HTML and type its abbreviation.', {
      id: 'studio.add.emmet.use',
      desc: 'Explains a button',
    }),
  }),
  create: () => newAnswerTask('emmet'),
  render(state) {
    const { editor, task, context } = state;
    const { answer = '' } = task.fields;
    const caption = context.t.msg('Pupils see this:', { id: 'studio.emmet.sample', desc: 'Above some HTML' });
    const sample = (): unknown =>
      html`<div id="sample" class="stack code-field">
        <p class="caption">${caption}</p>
        ${emmetSample(context, answer.trim())}
      </div>`;
    return html`${typedField(state, 'answer', answer, (text) => editFields(editor, { answer: text }, 'answer'))}
    ${validate(task).valid ? sample() : nothing}`;
  },
};
