import { html, type TemplateResult } from 'lit';
import type { Translator } from '@tetris-elements/i18n';
import { course } from '@tetris-elements/lesson/authoring';
import { icon } from '@tetris-elements/ui/widgets';
import { newPuzzle, newTournament } from '../lessons/edited-play-task.js';
import { rulesOf, toEditedTask } from '../lessons/edited-task.js';
import type { LessonEditor } from '../lessons/lesson-editor.js';
import { generatorTitle } from './generator-dialog.js';
import { EDITOR_ICONS } from './icons.js';

/** The buttons that add a task. In an empty lesson each is explained, and one more copies the course. */
export function addButtons(editor: LessonEditor, t: Translator, openGenerator: () => void): TemplateResult[] {
  const { msg } = t;
  const rules = rulesOf(editor.task);
  const buttons = [
    {
      iconPath: EDITOR_ICONS.puzzle,
      name: msg('Draw a puzzle', { id: 'studio.add.puzzle', desc: 'Button that adds a task' }),
      explanation: msg('You set the position, the pieces and the goal.', {
        id: 'studio.add.puzzle.use',
        desc: 'Explains a button',
      }),
      add: () => editor.add(newPuzzle(rules)),
    },
    {
      iconPath: EDITOR_ICONS.generated,
      name: generatorTitle(t),
      explanation: msg('You choose how hard it is. It can always be solved.', {
        id: 'studio.add.generated.use',
        desc: 'Explains a button',
      }),
      add: openGenerator,
    },
    {
      iconPath: EDITOR_ICONS.tournament,
      name: msg('Add a tournament', { id: 'studio.add.tournament', desc: 'Button that adds a task' }),
      explanation: msg('A round against the clock, with the same pieces for all.', {
        id: 'studio.add.tournament.use',
        desc: 'Explains a button',
      }),
      add: () => editor.add(newTournament(rules)),
    },
  ];
  if (editor.task)
    return buttons.map(
      ({ iconPath, name, add }) => html`<button @click=${add}>${icon(iconPath)} ${name}</button>`,
    );
  buttons.push({
    iconPath: EDITOR_ICONS.course,
    name: msg('Copy the course', { id: 'studio.add.course', desc: 'Button that fills an empty lesson' }),
    explanation: msg('Begin with the built-in tasks, and keep those that you need.', {
      id: 'studio.add.course.use',
      desc: 'Explains a button',
    }),
    add(): void {
      const { label, tasks } = course(t);
      editor.replaceTasks(
        editor.lesson.label || label,
        tasks.map((task) => toEditedTask(task)),
      );
    },
  });
  return buttons.map(
    ({ iconPath, name, explanation, add }) =>
      html`<button @click=${add}>${icon(iconPath)} <b>${name}</b> <span>${explanation}</span></button>`,
  );
}
