import sinon from 'sinon';
import { readFrom, writeTo } from '@tetris-elements/store';
import {
  click,
  control,
  eventually,
  expect,
  rendered,
  shown,
  textOf,
} from '../../../../test/harness/index.js';
import { leavePlatform } from '../../../../test/harness/platform.js';
import { attempt, mountLesson } from './pupil.js';

export const DATABASE = {
  name: 'tetris-elements/platform',
  schema: { attempts: '[pupil+id], [pupil+page]' },
};
export const DRAFTS = {
  name: 'tetris-elements/platform-drafts',
  schema: { drafts: '[pupil+lesson+task], pupil' },
};
const SOLUTIONS = [[], ['left'], ['right']];

/** Opens the lesson in the account's platform. `visit` is for the platform, and may name a mode. */
export function attend(account, { tasks, more = '', ...visit } = {}) {
  account.visit(visit);
  return mountLesson(tasks, { more: `scorm label="Week 1" ${more}` });
}

/** Solves tasks of the lesson that `mountLesson` gives by default. */
export async function solve(lesson, ...indexes) {
  for (const index of indexes) await attempt(lesson, index, ...SOLUTIONS[index]);
}

export async function leave(lesson) {
  await storageIsIdle();
  leavePlatform();
  lesson.remove();
}

export const warningOf = (lesson) => {
  const alert = shown('[role=alert]', lesson.shadowRoot);
  return alert ? textOf(alert) : '';
};

export const hasGrade = (account, ...grade) => eventually(() => expect(account.grade).to.eql(grade));

/** Each transaction has a connection of its own. So the lesson's are done when one of ours has run and none was opened. */
export async function storageIsIdle() {
  const opens = sinon.spy(indexedDB, 'open');
  for (let quietRounds = 0; quietRounds < 2;) {
    opens.resetHistory();
    const ours =
      (await readFrom(DATABASE, 0, ({ attempts }) => attempts.count().then(() => 1))) +
      (await readFrom(DRAFTS, 0, ({ drafts }) => drafts.count().then(() => 1)));
    quietRounds = opens.callCount > ours ? 0 : quietRounds + 1;
  }
  opens.restore();
  await rendered();
}

/** The pupil goes to a new browser, or back to one that an earlier call has returned. Returns the attempts of the one that is left. */
export async function changeComputer(next = []) {
  const left = await readFrom(DATABASE, [], ({ attempts }) => attempts.toArray());
  for (const { name } of [DATABASE, DRAFTS])
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
  if (next.length) await writeTo(DATABASE, ({ attempts }) => attempts.bulkPut(next));
  return left;
}

/** Hands in, and returns the file's content. Without a name, it keeps the one that is filled in. */
export async function handIn(lesson, name) {
  const files = sinon.spy(URL, 'createObjectURL');
  const download = sinon.stub(HTMLAnchorElement.prototype, 'click');
  lesson.send({ type: 'abort' });
  await rendered();
  await click(/^Tasks/, lesson.shadowRoot);
  await click('Hand in', lesson.shadowRoot);
  if (name) (await control('Your name', lesson.shadowRoot)).value = name;
  await click('Download', lesson.shadowRoot);
  const file = await eventually(() => files.lastCall.args[0]);
  files.restore();
  download.restore();
  return JSON.parse(await file.text());
}
