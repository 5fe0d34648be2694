// The monkey of a lesson with every kind of task, and of two `<tetris-lab>`.
import { ACTS } from './acts.js';
import { auditAnswers, FIELDS, give, isLocked, kindOf, labs, noteAnswers, ROUTES, TEXTS } from './answers.js';
import { below, oneIn, pick } from './chance.js';
import { fill, HANDS } from './hands.js';
import { around, click, inside, lesson, reachable, shownAmong } from './screen.js';
import { stepsOf } from './steps.js';

const textFor = (kind) => (oneIn(3) ? TEXTS[kind].right : pick(TEXTS[kind].wrong));

const COURSE_ACTS = {
  task() {
    const index = below(lesson.progress.total);
    lesson.send({ type: 'task', index });
    return index;
  },

  /** Types an answer, and mostly has it checked. */
  type() {
    const field = pick(reachable(FIELDS));
    if (!field) return 'nothing';
    const host = around(field).find(({ localName }) => localName === 'tetris-lab') ?? lesson;
    const text = give(field, textFor(kindOf(host)));
    if (!oneIn(3)) click(inside(host, '[part~=run], [part~=check]')[0]);
    return `${host.id} ${text}`;
  },

  answer() {
    const text = textFor(pick(Object.keys(TEXTS)));
    lesson.send({ type: 'answer', text });
    return text;
  },

  /** With few names, a pupil often returns. */
  button() {
    const [field] = reachable('#pupil');
    if (!field) return 'nothing';
    fill(field, pick(['Anna', ' anna ', 'Ben']));
    click(field.nextElementSibling);
    return `beside the name ${field.value}`;
  },

  lab() {
    const lab = pick(labs);
    const [name, act] = pick([
      ['run', () => lab.run()],
      ['stop', () => lab.stop()],
      ['code', () => (lab.code = oneIn(4) ? null : textFor(lab.id))],
      ['moved', () => document.querySelector('main').append(lab)],
    ]);
    void act();
    return `${lab.id} ${name}`;
  },
};

const SCREENS = {
  'lesson sign-in': 'tetris-lesson-sign-in',
  'lab steps': 'tetris-lab-placements',
  'lab problem': 'tetris-lab-problem',
  'lab output': 'tetris-lab-output',
};

export const run = stepsOf({
  acts: { ...ACTS, ...HANDS, ...COURSE_ACTS },
  // prettier-ignore
  weights: {
    click: 40, type: 12, key: 10, time: 8, task: 6, button: 4, answer: 2, lab: 3, command: 4, listener: 1, move: 1,
    attention: 1, jump: 1, hide: 1, fold: 1, scroll: 1, reveal: 6,
  },
  routes: ROUTES,
  audit: auditAnswers,
  screens: () => [...(isLocked() ? [] : [`${kindOf(lesson)} task`]), ...shownAmong(SCREENS)],
  figures: () => lesson.progress.current,
  beforeReload: noteAnswers,
});
