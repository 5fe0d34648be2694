import { strFromU8, unzipSync } from 'fflate';
import sinon from 'sinon';
import { all, click, eventually, expect, mount, shown, textOf } from '../../../../../test/harness/index.js';
import { readLesson, taskKeys } from '../../../../core/formats/src/index.js';
import '../../../course/src/index.js';
import { readElements } from '../../../lesson/src/source/read-lesson.js';
import { catchDownloads, mountTab } from '../../test/tab.js';
import { toEditedLesson } from '../lessons/edited-lesson.js';
import { lessonsInFile } from '../lessons/read-file.js';
import './handout.js';

const BOARD = [...Array(19).fill('..........'), 'XXX....XXI'];
const DROP = { label: 'Drop', startBoard: ['XXX....XXX'], queue: 'I', goalLines: 1, pieceLimit: 1 };
const BOT = { kind: 'bot', label: 'Bot', chapter: 'Code', goalLines: 2, pieceLimit: 20 };
const EMMET = { kind: 'emmet', label: 'Link', chapter: 'HTML', answer: 'a[title="<&>"]{Größe}+b' };
const CODE = {
  kind: 'code',
  label: 'Gaps',
  text: 'Count `"."`:\n\n```\nif (a < b && c) {\n  d = \'[x]\';\n}\n```',
  hint: 'One\n\n  two',
  function: 'gaps',
  starter: 'function gaps({ board }) {\n\t// "a" \'b\' </tetris-task> &amp; \\n Ä\n  \n}\n',
  examples: [{ args: [{ board: BOARD }, 'a  "b" &lt;'], returns: 4 }],
};
const PARTS = [
  null,
  { solution: 'export default () => "SECRET bot";', further: { seed: 'SECRET seed', rounds: '3' } },
  {
    solution: 'function gaps() { return "SECRET code"; }',
    further: { examples: '[{"args":["SECRET argument"],"returns":"SECRET value"}]' },
  },
];
const LIBRARY = {
  script: 'small()',
  licenses: 'Small',
  course: { script: 'large()', licenses: 'Large' },
};

const lessonOf = (tasks) =>
  readLesson({ format: 'tetris-elements/lesson', version: 4, name: 'w', label: 'Week', tasks }).value.lesson;
const lesson = lessonOf([DROP, BOT, CODE, EMMET]);

async function mountHandout(of = lesson, parts = PARTS) {
  await mount(`<script type="application/json" id="tetris-library">${JSON.stringify(LIBRARY)}</script>`);
  return mountTab('tetris-studio-handout', of, 'en', { edited: toEditedLesson(of, parts) });
}

async function download(...buttons) {
  const files = catchDownloads();
  for (const button of buttons) await click(`Download ${button}`);
  return files;
}

/** A zip's text has the names of its files too. */
async function contentOf(file) {
  if (!file.name.endsWith('.zip')) return file.text();
  const files = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer())));
  return files.map(([name, bytes]) => `${name}: ${strFromU8(bytes)}`).join('\n');
}

async function printedSheet() {
  const print = sinon.stub(window, 'print');
  await click('Print worksheet');
  await eventually(() => expect(print.callCount).to.equal(1));
  const [sheet] = all('tetris-studio-worksheet');
  window.dispatchEvent(new Event('afterprint'));
  return sheet.shadowRoot;
}

describe('a hand-out with tasks of every kind', () => {
  for (const [of, name, own, other] of [
    [lesson, 'course.classic.js', /large\(\)/, /small\(\)|Small|tetris\.classic/],
    [lessonOf([DROP]), 'tetris.classic.js', /small\(\)/, /large\(\)|Large|course\.classic/],
  ]) {
    it(`has ${name} alone where that is the script it needs`, async () => {
      const tab = await mountHandout(of);
      const files = await download('HTML file', 'SCORM zip', 'script');
      for (const file of files)
        expect(await contentOf(file), file.name)
          .to.match(own)
          .and.not.match(other);
      expect(await contentOf(files[1]))
        .to.include(`<script src="${name}">`)
        .and.include(`${name}: `);
      expect(files[2].name).to.equal(name);
      expect(shown('textarea', tab).value).to.include(`<script src="${name}"`);
      expect(textOf(shown('.tags', tab))).to.include(`the script ${name} beside`);
    });
  }

  it('holds nothing of the teacher’s, except in the lesson file, which says so', async () => {
    const tab = await mountHandout();
    const [own, ...others] = await download('lesson file', 'HTML file', 'SCORM zip', 'file for src');
    expect([own.name, others[2].name]).to.eql(['Week-WITH-SOLUTIONS.json', 'Week-for-pupils.json']);
    expect(textOf(shown('.format.file', tab))).to.include('Not for pupils');
    expect(await own.text()).to.match(/SECRET bot.*SECRET seed.*SECRET code.*SECRET argument.*SECRET value/s);
    const texts = await Promise.all(others.map(contentOf));
    for (const text of [...texts, shown('textarea', tab).value, (await printedSheet()).innerHTML])
      expect(text).to.include('Gaps').and.not.include('SECRET');
  });

  it('opens in the studio again, from each file', async () => {
    await mountHandout();
    for (const file of await download('HTML file', 'SCORM zip', 'file for src')) {
      const [{ edited }] = await lessonsInFile(file);
      expect(edited.tasks, file.name).to.eql(toEditedLesson(lesson).tasks);
    }
  });

  it('has tags that give the same tasks, with their code exactly as it was typed', async () => {
    const of = lessonOf([DROP, BOT, CODE, EMMET, { ...CODE, function: 'late', starter: '\nlate();' }]);
    const { value: tags } = shown('textarea', await mountHandout(of));
    expect(tags).to.match(/^[ -Z^-~]+$/);
    const elements = [...new DOMParser().parseFromString(tags, 'text/html').querySelectorAll('tetris-task')];
    const { tasks } = readElements(elements).lesson;
    const withoutText = (task) => ({ ...task, text: '' });
    expect(tasks.map(withoutText)).to.eql(of.tasks.map(withoutText));
    expect(taskKeys(tasks)).to.eql(taskKeys(of.tasks));
    expect([elements[2].textContent, elements[2].children.length]).to.eql([CODE.text, 0]);
  });

  it('is refused if the studio could not open it again', async () => {
    const long = Array.from({ length: 45 }, (_, index) => ({
      ...BOT,
      seed: index,
      starter: 'x'.repeat(99_000),
    }));
    const tab = await mountHandout(lessonOf(long), []);
    expect(await download('HTML file', 'SCORM zip', 'file for src', 'lesson file')).to.eql([]);
    expect(textOf(shown('.file [role=status]', tab))).to.include('larger than 4 MB');
  });

  it('prints code and Emmet tasks under their chapters, and names the bot that it leaves out', async () => {
    const tab = await mountHandout();
    const sheet = await printedSheet();
    const texts = (selector) =>
      [...sheet.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
    expect(texts('h2')).to.eql(['1 Drop', 'Code', '3 Gaps', 'HTML', '4 Link', 'Emmet commands']);
    expect(texts('.given')[0]).to.equal(CODE.starter.trim());
    expect(texts('.given')[1]).to.include('>Größe</a>');
    expect(sheet.textContent).not.to.include(EMMET.answer);
    expect(texts('.examples li')[0]).to.match(/^gaps\(\{ board: .* \}, "a {2}\\"b\\" &lt;"\) →\s+4$/s);
    expect(texts('.grid .index').at(-1)).to.equal('19');
    expect(texts('.grid text').slice(-10).join('')).to.equal(BOARD[19]);
    expect(textOf(tab)).to.include('Not printed, as a bot needs a computer: task 2.');
  });

  it('explains grids only where it draws one', async () => {
    const examples = [{ args: [BOARD[19]], returns: 4 }];
    await mountHandout(lessonOf([CODE, { ...CODE, examples }]), []);
    const sections = [...(await printedSheet()).querySelectorAll('section')];
    expect(sections.map(({ textContent }) => textContent.includes('A grid is'))).to.eql([true, false]);
  });
});
