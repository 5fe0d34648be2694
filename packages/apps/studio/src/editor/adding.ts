import { html, type TemplateResult } from 'lit';
import type { RulesName } from '@tetris-elements/engine';
import { str } from '@tetris-elements/i18n';
import { course } from '@tetris-elements/lesson/authoring';
import { closeThen, plainDialog } from '@tetris-elements/ui/dialogs';
import { icon } from '@tetris-elements/ui/widgets';
import type { Desk } from './desk.js';
import { draftOfTask, newPuzzle, newTournament } from './draft.js';
import { rulesField } from '../fields.js';
import { DIFFICULTIES, generate, type Difficulty } from './generator.js';

export const TASK_ICONS = {
  puzzle: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  generated: 'M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  tournament: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
};

const COURSE_ICON = 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14';

interface WayToAdd {
  readonly iconPath: string;
  readonly name: string;
  readonly hint: string;
  readonly add: () => void;
}

export function addButtons(desk: Desk): TemplateResult[] {
  return waysToAdd(desk).map(
    ({ iconPath, name, add }) => html`<button @click=${add}>${icon(iconPath)} ${name}</button>`,
  );
}

/** Stands in for the editor while the lesson has no task. */
export function firstSteps(desk: Desk): TemplateResult {
  const { t, workbook } = desk;
  const { msg } = t;
  const copyOfCourse: WayToAdd = {
    iconPath: COURSE_ICON,
    name: msg('Copy the course', { id: 'studio.add.course', desc: 'Button that fills an empty lesson' }),
    hint: msg('Begin with the built-in tasks, and keep those that you need.', {
      id: 'studio.add.course.use',
      desc: 'Explains a button',
    }),
    add(): void {
      const { label, tasks } = course(t);
      workbook.fill(workbook.draft.label || label, tasks.map(draftOfTask));
    },
  };
  const reassurance = msg('Your work is kept in this browser as you go. Nothing is sent anywhere.', {
    id: 'studio.empty.text',
    desc: 'Below the heading of an empty lesson',
  });
  return html`<section class="box first-steps">
    <h2 tabindex="-1">
      ${msg('Begin with a task', { id: 'studio.empty', desc: 'Heading of an empty lesson' })}
    </h2>
    <p class="muted">${reassurance}</p>
    <div class="choices">
      ${[...waysToAdd(desk), copyOfCourse].map(
        ({ iconPath, name, hint, add }) =>
          html`<button @click=${add}>${icon(iconPath)} <b>${name}</b> <span>${hint}</span></button>`,
      )}
    </div>
  </section>`;
}

function waysToAdd(desk: Desk): WayToAdd[] {
  const { workbook } = desk;
  const { msg } = desk.t;
  const rules = workbook.task?.rules ?? 'bib';
  return [
    {
      iconPath: TASK_ICONS.puzzle,
      name: msg('Draw a puzzle', { id: 'studio.add.puzzle', desc: 'Button that adds a task' }),
      hint: msg('You set the position, the pieces and the goal.', {
        id: 'studio.add.puzzle.use',
        desc: 'Explains a button',
      }),
      add: () => workbook.add(newPuzzle(rules)),
    },
    {
      iconPath: TASK_ICONS.generated,
      name: generatorName(desk),
      hint: msg('You choose how hard it is. It can always be solved.', {
        id: 'studio.add.generated.use',
        desc: 'Explains a button',
      }),
      add: () => askDifficulty(desk, rules),
    },
    {
      iconPath: TASK_ICONS.tournament,
      name: msg('Add a tournament', { id: 'studio.add.tournament', desc: 'Button that adds a task' }),
      hint: msg('A round against the clock, with the same pieces for all.', {
        id: 'studio.add.tournament.use',
        desc: 'Explains a button',
      }),
      add: () => workbook.add(newTournament(rules)),
    },
  ];
}

function generatorName({ t }: Desk): string {
  return t.msg('Generate a puzzle', { id: 'studio.add.generated', desc: 'Button that adds a task' });
}

function askDifficulty(desk: Desk, rules: RulesName): void {
  const { t, workbook } = desk;
  const { msg } = t;
  const names: Record<Difficulty, string> = {
    easy: msg('Easy', { id: 'studio.generate.easy', desc: 'A difficulty' }),
    medium: msg('Medium', { id: 'studio.generate.medium', desc: 'A difficulty' }),
    hard: msg('Hard', { id: 'studio.generate.hard', desc: 'A difficulty' }),
  };
  const add = async (difficulty: Difficulty): Promise<void> => {
    desk.close();
    const label = msg('Fill the gaps', { id: 'studio.generate.label', desc: 'Title of a generated puzzle' });
    workbook.add(draftOfTask({ ...(await generate(difficulty, rules)), label }));
  };
  const choice = (difficulty: Difficulty): TemplateResult => {
    const { pieces, rows } = DIFFICULTIES[difficulty];
    const size = msg(str`${pieces} pieces, ${rows} rows`, {
      id: 'studio.generate.size',
      desc: 'Both numbers are above 1',
    });
    return html`<button @click=${closeThen(() => void add(difficulty))}>
      <b>${names[difficulty]}</b>
      <span>${size}</span>
    </button>`;
  };
  desk.ask(
    plainDialog(t, {
      heading: generatorName(desk),
      close: () => desk.close(),
      content: html`<div class="stack">
        ${rulesField(t, rules, (chosen) => askDifficulty(desk, chosen))}
        <div class="choices">${(Object.keys(DIFFICULTIES) as Difficulty[]).map(choice)}</div>
      </div>`,
    }),
  );
}
