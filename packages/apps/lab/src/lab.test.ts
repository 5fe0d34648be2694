import { startRound } from '@tetris-elements/engine';
import { setViewport } from '@web/test-runner-commands';
import { axeFaults } from '../../../../test/harness/axe.js';
import {
  all,
  catchWarnings,
  click,
  eventually,
  expect,
  keyDown,
  keyUp,
  mount,
  pressKeys,
  record,
  rendered,
  shown,
  textOf,
  typeText,
  until,
} from '../../../../test/harness/index.js';
import { defaultPresentation } from '../../../shared/ui/src/page/index.js';
import { codeIn, writeCode } from '../test/code.js';
import './index.js';

const DOUBLE = `function="double" examples='[{"args":[1],"returns":2},{"args":[2],"returns":4}]'`;
const SOLUTION = 'function double(n) { return 2 * n; }';
const WAITS = 'export default () => new Promise(() => {});';

const mountLab = (attributes) => mount(`<tetris-lab ${attributes}></tetris-lab>`);
const statusOf = (lab) =>
  [...lab.shadowRoot.querySelector('tetris-lab-workspace').shadowRoot.querySelectorAll('[role=status]')]
    .map(textOf)
    .join('');
const sandboxesEnd = () => eventually(() => expect(all('iframe')).to.be.empty);

async function pressWithControl(key) {
  await keyDown('Control');
  await pressKeys(key);
  await keyUp('Control');
}

afterEach(sandboxesEnd);

describe('a lab for a function', () => {
  it('begins with an empty function, runs what is typed, and says and sends the result', async () => {
    const lab = await mountLab(DOUBLE);
    const [codes, runs] = [record(lab, 'tetris-code'), record(lab, 'tetris-run')];
    expect(codeIn(lab)).to.match(/^function double\(a\) \{\n {2}\/\/ Write/);
    lab.focus();
    await pressKeys('End', 'Enter');
    await typeText('return 2;');
    await pressWithControl('Enter');
    await eventually(() => expect(statusOf(lab)).to.equal('1 of 2 examples passed.'));
    const { code } = codes.at(-1);
    expect(code).to.equal(lab.code).and.to.include('return 2;');
    expect(runs).to.eql([
      { code, passed: false, problem: null, examples: [true, false], rounds: null, round: null },
    ]);
    writeCode(lab, SOLUTION);
    expect(await lab.run()).to.include({ code: SOLUTION, passed: true });
    expect(localStorage).to.have.length(0);
  });

  it('marks and says the line of an error, until a run goes well', async () => {
    const lab = await mountLab(DOUBLE);
    lab.code = 'function double(n) {\n  return 2 * missing;\n}';
    const { problem } = await lab.run();
    await rendered();
    expect(problem.line).to.equal(2);
    expect(statusOf(lab)).to.equal(`0 of 2 examples passed. Line 2: ${problem.text}`);
    expect(textOf(shown('.problem-line', lab))).to.equal('return 2 * missing;');
    writeCode(lab, SOLUTION);
    await lab.run();
    await rendered();
    expect(shown('.problem-line', lab)).to.be.undefined;
  });

  it('undoes Reset by its button, and after an edit by the editor’s undo', async () => {
    const lab = await mountLab(`${DOUBLE} starter="// first"`);
    const codes = record(lab, 'tetris-code');
    writeCode(lab, SOLUTION);
    await click('Reset');
    expect(codeIn(lab)).to.equal('// first');
    await pressKeys('Enter');
    expect(codes.map(({ code }) => code)).to.eql([SOLUTION, '// first', SOLUTION]);
    await pressKeys('Enter');
    lab.focus();
    await typeText('1');
    await pressWithControl('z');
    await pressWithControl('z');
    expect(lab.code).to.equal(SOLUTION);
  });

  it('keeps nothing of the last code when the page sets another, and all when it sets the same', async () => {
    const lab = await mountLab(`${DOUBLE} starter="// first"`);
    const before = textOf(shown('[part~=run-result]', lab));
    lab.addEventListener('tetris-code', () => (lab.code = `${lab.code}`));
    writeCode(lab, SOLUTION);
    await lab.run();
    lab.code = SOLUTION;
    await rendered();
    expect(statusOf(lab)).to.include('All 2 examples');
    const codes = record(lab, 'tetris-code');
    lab.code = null;
    await rendered();
    lab.focus();
    await pressWithControl('z');
    expect([codeIn(lab), textOf(shown('[part~=run-result]', lab)), codes]).to.eql(['// first', before, []]);
  });
});

describe('a lab for a bot', () => {
  it('has a starter that plays in each language, on the same pieces until the seed changes', async () => {
    const lab = await mountLab('piece-limit="4" rules="modern" lang="de"');
    expect(codeIn(lab)).to.match(/^\/\/ Das Spiel ruft/);
    const first = await lab.run();
    expect(first).to.include({ passed: true, problem: null });
    expect(first.round.replay.setup).to.include({ rules: 'modern', pieceLimit: 4 });
    lab.context = defaultPresentation('en');
    lab.theme = 'dark';
    await rendered();
    expect(codeIn(lab)).to.match(/^\/\/ The game calls/);
    expect((await lab.run()).round).to.eql(first.round);
    lab.seed = 'other';
    expect((await lab.run()).round.replay.setup.seed).not.to.equal(first.round.replay.setup.seed);
  });

  it('plays several rounds with other pieces, and shows the first lost one first', async () => {
    const lab = await mountLab('piece-limit="2" rounds="4"');
    expect(textOf(lab)).to.include('must win 4 rounds');
    lab.code = `export default ({ piece, pieces, placements }) => {
      if (!pieces) console.log('first', piece.type);
      return pieces || piece.type === 'PIECE' ? placements[0] : null;
    };`;
    const firsts = [1, 2, 3, 4].map((number) => startRound({ seed: `lab-${number}` }).piece.type);
    lab.code = lab.code.replace('PIECE', firsts[0]);
    const won = firsts.map((type) => type === firsts[0]);
    expect(await lab.run()).to.deep.include({ passed: false, rounds: won });
    await rendered();
    const lost = won.indexOf(false);
    expect(shown('[aria-pressed=true]', lab).ariaLabel).to.equal(`Round ${lost + 1}: lost`);
    expect(textOf(lab))
      .to.include(`${won.filter(Boolean).length} of 4 rounds won.`)
      .and.include(`first ${firsts[lost]}`);
    await click('Round 1: won');
    await rendered();
    expect(textOf(lab)).to.include('Won!').and.include(`first ${firsts[0]}`);
    expect(await axeFaults(lab)).to.be.empty;
  });

  it('runs one position again with the edited code, marks its error, and sends no result for that', async () => {
    const lab = await mountLab('piece-limit="1"');
    lab.code = 'export default (view) => { console.log(1); return view.placements[0]; };';
    await lab.run();
    const runs = record(lab, 'tetris-run');
    writeCode(lab, 'export default (view) => view.placements[2];');
    await click('Run this position again');
    await eventually(() => expect(textOf(lab)).to.include('now chooses placements[2]'));
    writeCode(lab, 'export default () => missing;');
    await click('Run this position again');
    await until(() => shown('.problem-line', lab), 'the mark');
    expect([runs, statusOf(lab)]).to.eql([[], '']);
  });

  it('has one run at a time, which Stop, another task and leaving the page end', async () => {
    const lab = await mountLab('piece-limit="2"');
    const runs = record(lab, 'tetris-run');
    const [replaced, second] = await Promise.all([lab.run(), lab.run()]);
    expect([replaced, runs]).to.eql([null, [second]]);
    lab.code = WAITS;
    for (const end of [() => click('Stop'), () => (lab.pieceLimit = 3), () => lab.remove()]) {
      await sandboxesEnd();
      const run = lab.run();
      await until(() => all('iframe')[0], 'the sandbox');
      await end();
      expect(await run).to.be.null;
    }
    expect(runs).to.have.length(1);
  });
});

describe('a lab on a page', () => {
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('reports senseless attributes, and lets no code pass without examples', async () => {
    catchWarnings();
    const lab = await mountLab('');
    const errors = record(lab, 'tetris-error');
    lab.function = 'two words';
    lab.goalLines = 0;
    for (const examples of ['[', '[]', '[{"args":[1]}]', '[{"args":1,"returns":1}]']) lab.examples = examples;
    lab.function = 'double';
    lab.code = SOLUTION;
    expect(await lab.run()).to.include({ passed: false });
    const subjects = errors.map(({ message }) => message.match(/^[\w-]+/)[0]);
    expect(subjects).to.eql(['function', 'goal-lines', ...Array(4).fill('examples'), 'function']);
    lab.examples = [{ args: [4], returns: 8 }];
    expect(await lab.run()).to.include({ passed: true });
  });

  it('scrolls to the first failure beside the editor, and keeps the summary in view', async () => {
    await setViewport({ width: 1000, height: 500 });
    const lab = await mountLab(DOUBLE);
    lab.examples = [...Array(30).keys()].map((n) => ({ args: [n], returns: n === 20 ? 0 : 2 * n }));
    lab.code = SOLUTION;
    await lab.run();
    const topOf = (selector) => shown(selector, lab).getBoundingClientRect().top;
    await eventually(() => expect(topOf('.failed')).to.be.within(topOf('.title'), 400));
    expect(topOf('.title')).to.be.within(0, 50);
  });

  it('shows the result beside the editor, or on a phone under it and in view after Run', async () => {
    await setViewport({ width: 1000, height: 700 });
    const lab = await mountLab(DOUBLE);
    const boxOf = (part) => shown(`[part~=${part}]`, lab).getBoundingClientRect();
    expect(boxOf('run-result').left).to.be.above(boxOf('editor').right);
    await setViewport({ width: 320, height: 480 });
    expect(boxOf('run-result').top).to.be.above(boxOf('code-toolbar').bottom);
    await click('Run');
    await eventually(() => expect(boxOf('run-result').top).to.be.within(0, 240));
    expect(document.documentElement.scrollWidth).to.be.at.most(320);
    expect(await axeFaults(lab)).to.be.empty;
  });
});
