import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import '@tetris-elements/lab/examples';
import { callsOf, examplesIn } from '../../lessons/code-task.js';
import { newAnswerTask } from '../../lessons/edited-answer-task.js';
import { validate } from '../../lessons/edited-task.js';
import { mainFunction } from '../../lessons/solution-source.js';
import type { CallList } from '../../lessons/validation.js';
import { codeField, typedField, type AnswerForm, type FormState } from './form.js';

export const codeForm: AnswerForm = {
  iconPath: 'M9 4C5 4 8 12 4 12c4 0 1 8 5 8M15 4c4 0 1 8 5 8-4 0-1 8-5 8',
  texts: ({ msg }) => ({
    kind: msg('Function', { id: 'studio.kind.code', desc: 'A kind of task: pupils program a function' }),
    add: msg('Add a function', { id: 'studio.add.code', desc: 'Button that adds a task' }),
    explanation: msg('You write a solution and some calls. The studio works out the rest.', {
      id: 'studio.add.code.use',
      desc: 'Explains a button',
    }),
  }),
  create: () => newAnswerTask('code'),
  render(state) {
    const { msg } = state.context.t;
    const note = msg('A plain JavaScript function. Pupils never get it.', {
      id: 'studio.code.solution',
      desc: 'Below the heading “Your solution”',
    });
    const help = msg(
      'One call a line, such as points(3), or only its arguments. A board may take several lines.',
      {
        id: 'studio.code.calls',
        desc: 'Below the heading “Examples”',
      },
    );
    return html`${codeField(state, 'solution', html`<p class="caption">${note}</p>`)}
      <div class="stack code-field">
        <h3>
          ${msg('Examples', { id: 'studio.code.examples', desc: 'Heading of the calls of a function' })}
        </h3>
        <p class="caption">${help}</p>
        <div class="columns">${callList(state, 'calls')} ${callList(state, 'furtherCalls')}</div>
      </div>
      ${codeField(state, 'starter', starterOffer(state))}`;
  },
};

/** While the solution runs again, the last values stay in place and are dimmed, so that the form does not jump. */
function callList(state: FormState, list: CallList): TemplateResult {
  const { task, context, status } = state;
  const { valid, part } = validate(task);
  const isStale = !valid && status.status === 'checking';
  const current =
    valid && 'fields' in valid ? { calls: valid.fields, furtherCalls: part?.further } : undefined;
  const text = (isStale ? { calls: task.fields, furtherCalls: task.further } : current)?.[list]?.examples;
  const examples = (): TemplateResult[] =>
    examplesIn(text).map(
      (example) =>
        html`<li>
          <tetris-lab-example
            .context=${context}
            .functionName=${task.fields.function ?? ''}
            .example=${example}
          ></tetris-lab-example>
        </li>`,
    );
  return html`<div class="stack">
    ${typedField(state, list, task[list])}
    <ol id="${list}-values" class="values" role="list" .inert=${isStale} ?hidden=${!text}>
      ${guard([text, context, task.fields.function], examples)}
    </ol>
  </div>`;
}

function starterOffer({ context, editor, task }: FormState): TemplateResult {
  const { msg } = context.t;
  const note = msg('The code with which pupils begin. If it is empty, they get an empty function.', {
    id: 'studio.code.starter',
    desc: 'Below the heading “Starter”',
  });
  const take = (): void => {
    const calls = callsOf(task);
    const main = mainFunction(task.solution, 'name' in calls ? calls.name : undefined);
    if (main) editor.edit({ starter: main.starter });
  };
  const button = html`<button id="first-line" ?disabled=${!mainFunction(task.solution)} @click=${take}>
    ${msg('Use the solution’s first line', { id: 'studio.code.first-line', desc: 'Button that writes the starter' })}
  </button>`;
  return html`<div class="bar">
    <p class="caption">${note}</p>
    ${task.solution.trim() ? button : nothing}
  </div>`;
}
