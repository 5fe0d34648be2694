// The monkey of `<tetris-lesson>`.
import { ACTS } from './acts.js';
import { below, oneIn, pick } from './chance.js';
import { HANDS } from './hands.js';
import { PROBES } from './probes.js';
import { auditProgress } from './progress.js';
import { gameFigures, gameScreens } from './rounds.js';
import { lesson } from './screen.js';
import { stepsOf } from './steps.js';
import { ATTRIBUTES, mostly } from './values.js';

const tasks = [...lesson.children];

const LESSON_ACTS = {
  task() {
    const index = below(tasks.length);
    lesson.send({ type: 'task', index });
    if (oneIn(2)) lesson.send({ type: 'start' });
    return index;
  },

  /** A lone drop solves some puzzles. */
  drop() {
    for (const type of ['press', 'release']) lesson.send({ type, action: 'hard-drop' });
    return lesson.state.status;
  },

  /** The page moves a task to the end, or takes it out for a while. */
  edit() {
    const task = tasks.find(({ parentNode }) => !parentNode) ?? pick(tasks);
    if (task.parentNode && oneIn(2)) task.remove();
    else lesson.append(task);
    return `task ${task.getAttribute('label')} ${task.parentNode ? 'to the end' : 'out'}`;
  },

  /** Not `storage`, which would make it another pupil's progress. */
  attribute() {
    const name = pick(Object.keys(ATTRIBUTES).filter((each) => each !== 'storage'));
    if (oneIn(2)) lesson.removeAttribute(name);
    else lesson.setAttribute(name, mostly(ATTRIBUTES[name]));
    return `${name}=${lesson.getAttribute(name)}`;
  },
};

export const run = stepsOf({
  acts: { ...ACTS, ...HANDS, ...LESSON_ACTS },
  // prettier-ignore
  weights: {
    click: 36, command: 14, key: 10, time: 10, task: 4, drop: 6, drops: 2, play: 3, help: 3, edit: 1, attribute: 3,
    listener: 3, move: 1, attention: 1, jump: 1, hide: 1, fold: 3, scroll: 1, reveal: 8,
  },
  probes: PROBES,
  audit: auditProgress,
  screens: gameScreens,
  figures: () => gameFigures() + JSON.stringify(lesson.progress),
  // The tally is in the journal already.
  beforeReload() {},
});
