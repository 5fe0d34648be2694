import { all, rendered, shown, topOut, until } from '../../../../test/harness/index.js';
import { attempt, DROP, mountLesson, readResult, TOURNAMENT } from './pupil.js';

const LONG = `<tetris-task label="Zwei Zeilen auf einmal, mit Halten und Drehen" rules="modern" start-board="XX....XXXX"
  queue="I" goal-lines="1" goal-feat="perfect-clear" piece-limit="1">${'Fülle die Lücke mit der langen Figur. '.repeat(30)}</tetris-task>`;

/** Presses a button as a screen reader does, which is much quicker than through the driver. */
async function press(name, lesson) {
  const button = await until(() => shown(`[part~=${name}]`, frontOf(lesson)), name);
  button.focus();
  button.click();
  await rendered();
}

const frontOf = (lesson) =>
  all('tetris-dialog', lesson)[0] ?? all('tetris-lesson-result', lesson)[0] ?? lesson;

async function* visit(lesson) {
  yield 'task';
  await press('start', lesson);
  yield 'play';
  for (let tries = 0; tries < 2; tries++) lesson.send({ type: 'restart' });
  await press('pause', lesson);
  yield 'pause';
  await attempt(lesson, 0);
  await readResult();
  yield 'lost';
  await press('solution', lesson);
  await until(() => shown('[part~=seek]', lesson));
  yield 'solution';
  await attempt(lesson, 0, 'left');
  await readResult();
  yield 'solved';
  await press('next', lesson);
  await press('start', lesson);
  yield 'tournament';
  lesson.send({ type: 'restart' });
  topOut(lesson);
  await readResult();
  yield 'tournament’s result';
  await press('dialog-close', lesson);
  await press('tasks', lesson);
  yield 'overview';
  await press('afresh', lesson);
  yield 'question';
  lesson.children[1].remove();
  await attempt(lesson, 1);
  await readResult();
  yield 'end';
  await press('hand-in', lesson);
  shown('input', lesson).value = 'A';
  await press('download', lesson);
  yield 'hand in';
}

/**
 * Walks a German lesson through its screens and dialogs. On each, `inspect` gets what the pupil can reach and the lesson,
 * and returns its faults. The clock must be stopped, and downloads caught.
 */
export async function faultsOnEveryScreen(attributes, inspect, settings = {}) {
  const lesson = await mountLesson(LONG + TOURNAMENT + DROP, {
    more: `lang="de" label="Woche 1: Grundlagen des Stapelns" ${attributes}`,
  });
  lesson.send({ type: 'configure', settings });
  const faults = [];
  for await (const screen of visit(lesson)) {
    await rendered();
    for (const element of all('*', lesson))
      for (const animation of element.getAnimations()) animation.finish();
    faults.push(...(await inspect(frontOf(lesson), lesson)).map((fault) => `${screen}: ${fault}`));
  }
  return faults.join('\n');
}
