import { html, type TemplateResult } from 'lit';
import {
  emmetCourse,
  programmingCourse,
  programmingSolutions,
  type TeacherPart,
} from '@tetris-elements/course/authoring';
import type { Lesson } from '@tetris-elements/formats';
import type { Translator } from '@tetris-elements/i18n';
import { course } from '@tetris-elements/lesson/authoring';
import { icon } from '@tetris-elements/ui/widgets';
import { newPuzzle, newTournament } from '../lessons/edited-play-task.js';
import { rulesOf, toEditedTask } from '../lessons/edited-task.js';
import type { LessonEditor } from '../lessons/lesson-editor.js';
import { ANSWER_FORMS } from './forms/index.js';
import { generatorTitle } from './generator-dialog.js';
import { EDITOR_ICONS } from './icons.js';

/** The buttons that add a task. In an empty lesson each is explained. */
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
    ...[...ANSWER_FORMS.values()].map((form) => ({
      iconPath: form.iconPath,
      name: form.texts(t).add,
      explanation: form.texts(t).explanation,
      add: () => editor.add(form.create(rules)),
    })),
  ];
  return buttons.map(({ iconPath, name, explanation, add }) =>
    editor.task
      ? html`<button @click=${add}>${icon(iconPath)} ${name}</button>`
      : html`<button @click=${add}>${icon(iconPath)} <b>${name}</b> <span>${explanation}</span></button>`,
  );
}

/** The buttons that fill an empty lesson with a built-in course. */
export function courseButtons(editor: LessonEditor, t: Translator): TemplateResult[] {
  const { msg } = t;
  const copy = ({ label, tasks }: Lesson, parts: readonly TeacherPart[] = []): void =>
    editor.replaceTasks(
      editor.lesson.label || label,
      tasks.map((task, index) => toEditedTask(task, parts[index])),
    );
  const button = (name: string, add: () => void): TemplateResult =>
    html`<button @click=${add}>${icon(EDITOR_ICONS.course)} <b>${name}</b></button>`;
  return [
    button(
      msg('Copy the Tetris course', {
        id: 'studio.add.course.tetris',
        desc: 'Button that fills an empty lesson',
      }),
      () => copy(course(t)),
    ),
    button(
      msg('Copy the programming course', {
        id: 'studio.add.course.programming',
        desc: 'Button that fills an empty lesson',
      }),
      () => copy(programmingCourse(t), programmingSolutions(t)),
    ),
    button(
      msg('Copy the Emmet course', {
        id: 'studio.add.course.emmet',
        desc: 'Button that fills an empty lesson',
      }),
      () => copy(emmetCourse(t)),
    ),
  ];
}
