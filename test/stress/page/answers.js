// Only a right answer solves a task, a pupil's drafts and results are never lost, and the next pupil gets none of them.
import { tidyUp } from './acts.js';
import { below, pick } from './chance.js';
import { clickOn, closeDialogs, fill, pasteOver } from './hands.js';
import { check } from './invariants.js';
import { count, journal } from './journal.js';
import { checkNothingLeft, sandboxesEnded } from './leftovers.js';
import { around, inside, lesson, reachable } from './screen.js';
import { lookIfMoved } from './sight.js';
import { settle, until } from './world.js';

export const labs = [...document.querySelectorAll('tetris-lab')];

export const FIELDS = '.cm-content, input[part=answer]';

/** In the order of the lesson's tasks. The first wrong text of each kind is judged without delay. */
export const TEXTS = {
  emmet: { right: 'ul>li*3', wrong: ['ul>li*2', 'ul>(', '', 'p*9999'] },
  code: {
    right: 'function points(rows) { return rows * 10; }',
    wrong: [
      'function points(rows) { console.log(rows); return rows.a.b; }',
      'function points(rows) { return ["XXX....XXX"]; }',
      'function points(rows) { while (true); }',
      'function points(',
    ],
  },
  bot: {
    right: 'export default ({ placements }) => placements.find(({ lines }) => lines);',
    wrong: [
      'export default ({ placements }) => placements.find(({ lines }) => !lines);',
      'export default () => { console.log("Hallo"); throw new Error("A bot’s own error"); };',
      'export default () => new Promise(() => {});',
      'export default (',
    ],
  },
};
const KINDS = Object.keys(TEXTS);

const currentTask = () => lesson.progress.tasks[lesson.progress.current];

/** A lab's id and a task's label are its kind. */
export const kindOf = (host) => (host === lesson ? currentTask().label : host.id);

export const isLocked = () => inside(lesson, '.locked').length > 0;

function shownText(host) {
  const [field] = inside(host, 'tetris-lab-editor, input[part=answer]');
  return field?.code ?? field?.value;
}

export function give(field, text) {
  if (field.localName === 'input') fill(field, text);
  else pasteOver(field, text);
  return text;
}

const isIn = (host) => (element) => around(element).includes(host);

async function type(host, text) {
  const field = reachable(FIELDS).find(isIn(host));
  check(field, `Stuck: the ${host.id} shows no field for the answer.`);
  give(field, text);
  await settle();
}

async function goTo(kind) {
  lesson.send({ type: 'task', index: KINDS.indexOf(kind) });
  await settle();
}

async function submitName(name) {
  fill(reachable('#pupil')[0], name);
  await clickOn('#pupil + button', 'beside the name');
}

async function signIn(name) {
  if (!reachable('#pupil').length) await clickOn('[part~=not-mine]', 'in the locked lesson');
  await submitName(name);
}

/** Ends all runs, and shows the lesson with some pupil's work. */
async function sitDown() {
  tidyUp(lesson);
  await lookIfMoved();
  await closeDialogs();
  for (const lab of labs) lab.stop();
  for (const kind of ['code', 'emmet']) await goTo(kind);
  await sandboxesEnded('after the pupil has left its task');
  if (isLocked()) await signIn('Anna');
  // Anna may have stopped at another task.
  await goTo('emmet');
}

/** Types a text, has it checked, and waits for the event that follows the check. */
async function submit(host, text, hasEnded) {
  await type(host, text);
  await clickOn('[part~=run], [part~=check]', `in the ${host.id}`, isIn(host));
  await until(hasEnded, `Stuck: the ${host.id} never ends its check of ${text}`);
}

/** What a pupil finds in each task. */
async function work() {
  const { current, tasks } = lesson.progress;
  const texts = [];
  for (const kind of KINDS) texts.push(await goTo(kind).then(() => shownText(lesson)));
  lesson.send({ type: 'task', index: current });
  await settle();
  return JSON.stringify({ texts, solved: tasks.map(({ solved }) => solved) });
}

async function checkKept(before, when) {
  const after = await work();
  check(after === before, `An answer is lost ${when}: ${before} has become ${after}`);
  count('work', `answers kept ${when}`);
}

const uniqueName = () => `Affe ${journal.step}-${below(1e6)}`;

async function finish(inspect) {
  for (let clicks = 0; !isLocked(); clicks++) {
    check(clicks < 3, 'Stuck: the lesson does not lock.');
    await inspect();
    // Work without a name needs one first.
    if (reachable('[part~=save-name]').length) await submitName(uniqueName());
    else await clickOn('[part~=finish]', 'in the lesson');
  }
  await inspect();
}

export const ROUTES = {
  async tasks(inspect) {
    await sitDown();
    for (const kind of KINDS) {
      await goTo(kind);
      // The wrong answer comes second, and must not take the result away.
      for (const text of [TEXTS[kind].right, TEXTS[kind].wrong[0]]) {
        const { attempts } = currentTask();
        await submit(lesson, text, () => currentTask().attempts > attempts);
        check(currentTask().solved, `Progress: the ${kind} task is not solved after ${text}`);
        await inspect();
      }
    }
  },

  async labs(inspect) {
    await sitDown();
    for (const lab of labs) {
      const { right, wrong } = TEXTS[lab.id];
      const text = pick([right, wrong[0]]);
      let result;
      lab.addEventListener('tetris-run', ({ detail }) => (result = detail), { once: true });
      await submit(lab, text, () => result);
      check(result.passed === (text === right), `The lab says ${result.passed} to ${text}`);
      count('work', `${lab.id} lab run`);
      await inspect();
    }
  },

  async 'next pupil'(inspect) {
    await sitDown();
    const [name, other] = [uniqueName(), uniqueName()];
    // The work that is open may have any name, or none.
    await type(lesson, 'ol');
    await finish(inspect);
    await signIn(name);
    await goTo(pick(KINDS));
    await type(lesson, `// ${name}`);
    const before = await work();
    for (const next of [other, name]) {
      await finish(inspect);
      await signIn(next);
      if (next === other) check(!(await work()).includes(name), 'The next pupil gets an earlier draft.');
    }
    await checkKept(before, 'for a pupil who returns');
  },

  async removal() {
    await sitDown();
    await goTo('code');
    const endless = TEXTS.code.wrong[2];
    await submit(lesson, endless, () => true);
    for (const lab of labs) void lab.run();
    await settle();
    const places = [lesson, ...labs].map((element) => [element, element.parentNode]);
    for (const [element] of places) element.remove();
    await checkNothingLeft('after the lesson and the labs are removed');
    for (const [element, parent] of places) parent.append(element);
    await settle();
    // The lesson locks three minutes after a hand-in.
    check(isLocked() || shownText(lesson) === endless, 'An answer is lost after a removal.');
  },
};

export async function noteAnswers() {
  await sitDown();
  journal.notes.work = await work();
}

export async function auditAnswers() {
  const { work: before } = journal.notes;
  delete journal.notes.work;
  if (before) await checkKept(before, 'after a reload');
  check(!isLocked() || shownText(lesson) === undefined, 'A locked lesson shows an answer.');
  for (const lab of labs.filter(({ code }) => code !== null))
    check(shownText(lab) === lab.code, `The lab shows ${shownText(lab)}, but its code is ${lab.code}`);
}
