import { html, render } from 'lit';
import { defaultPresentation } from '@tetris-elements/ui/page';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { axeFaults, THEMES } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  expect,
  mount,
  pressKeys,
  record,
  rendered,
  shown,
  textOf,
  variants,
} from '../../../../../test/harness/index.js';
import { describeValue, isSameValue } from '../run/value.js';
import './index.js';

const [EMPTY, FULL, LOW] = ['..........', 'IIIIJJJLLL', 'XT.SS.Z.OO'];
const POINTS = [10, 30, 60].map((returns, index) => ({ args: [index + 1], returns }));
const CLEAR = [{ args: [[FULL, LOW]], returns: [EMPTY, LOW] }];
const UNKNOWN_NAME = { kind: 'unknown-name', name: 'row', line: 2, detail: 'row is not defined' };

/** A run in which the function has returned these values. */
const runOf = (examples, values, more = {}) => ({
  output: '',
  results: values.map(describeValue).map((returned, index) => ({
    returned,
    passed: isSameValue(returned, examples[index].returns),
    output: '',
    ...more,
  })),
});

async function mountExamples(examples, run, { theme = 'bib', scale = 100 } = {}) {
  const root = (await mount('<div style="width: 300px"></div>')).attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [baseStyles.styleSheet];
  const context = { ...defaultPresentation('en'), theme, scale };
  const content = html`<div style="background: var(--_surface)">
    <tetris-lab-examples
      .context=${context}
      .functionName=${'f'}
      .examples=${examples}
      .run=${run}
    ></tetris-lab-examples>
  </div>`;
  render(baseBox(context, content), root);
  await rendered();
  return root.querySelector('tetris-lab-examples');
}

async function change(element, properties) {
  Object.assign(element, properties);
  await rendered();
}

const statuses = (element) => all('.status', element).map((status) => status.getAttribute('aria-label'));
const opened = (element) => all('details', element).map(({ open }) => open);

describe('<tetris-lab-examples>', () => {
  it('is the specification before a run', async () => {
    const element = await mountExamples(POINTS);
    expect(textOf(element)).to.equal('What your function must return f(1) 10 f(2) 30 f(3) 60');
    expect(statuses(element)).to.eql([]);
  });

  it('counts what has passed, opens the first failure, and says what came in the others', async () => {
    const element = await mountExamples(POINTS, runOf(POINTS, [10, '30', 7], { output: '<b>seen</b>' }));
    expect(statuses(element)).to.eql(['Passed', 'Failed', 'Failed']);
    expect(opened(element)).to.eql([true, false]);
    expect(textOf(element))
      .to.include('1 of 3 examples passed')
      .and.include('but got text in quotation marks. Expected 30 Your result "30"')
      .and.include('f(3) 60 Your result: 7');
    expect(all('pre', element).map((box) => box.textContent)).to.eql(Array(3).fill('<b>seen</b>'));
  });

  it('moves on to the next failure, and keeps open what the pupil has opened with the keyboard', async () => {
    const element = await mountExamples(POINTS, runOf(POINTS, [0, 0, 0]));
    all('summary', element)[2].focus();
    await pressKeys('Enter');
    await change(element, { isStale: true });
    expect(textOf(element)).to.include('before your last edit');
    expect(opened(element)).to.eql([true, false, true]);
    await change(element, { isStale: false, run: runOf(POINTS, [10, 0, 0]) });
    expect(textOf(element)).not.to.include('before your last edit');
    expect(opened(element)).to.eql([true, true]);
  });

  it('shows why the code could not start, with a way to the line', async () => {
    const results = POINTS.map(() => ({ passed: false, output: '' }));
    const element = await mountExamples(POINTS, { output: 'first\n…', problem: UNKNOWN_NAME, results });
    expect(textOf(element))
      .to.include('could not start')
      .and.include('row is not defined')
      .and.include('first … Your code printed more.');
    expect(statuses(element)).to.eql(Array(3).fill('Not run'));
    const lines = record(element, 'line-select');
    await click('Show line 2 in the code');
    expect(lines).to.eql([{ line: 2 }]);
  });

  it('draws a board with a frame around the wrong cell, says that in words, and shows it as code', async () => {
    const element = await mountExamples(CLEAR, runOf(CLEAR, [[EMPTY, 'XTISS.Z.OO']]));
    const returned = all('dd', element).at(-1);
    const [block, mark] = ['.I', '.mark'].map((name) => returned.querySelector(name).getBoundingClientRect());
    expect(block.width).to.be.above(8).and.closeTo(block.height, 1);
    for (const side of ['left', 'top', 'right', 'bottom']) expect(mark[side]).to.be.closeTo(block[side], 1.5);
    expect(textOf(returned)).to.include(
      'Row 1, filled columns: 0, 1, 2, 3, 4, 6, 8, 9. Columns that differ: 2.',
    );
    await click(shown('label', element));
    await rendered();
    expect(all('dd', element)[0].textContent.trim()).to.equal(`[\n  "${FULL}",\n  "${LOW}"\n]`);
    expect(all('mark', element).map(textOf)).to.eql(['.', 'I']);
  });

  it('leaves out the empty rows at the top of a board, down to the first difference', async () => {
    const board = [...Array(19).fill(EMPTY), LOW];
    const examples = [{ args: [board], returns: board }];
    const element = await mountExamples(examples, runOf(examples, [board.with(10, LOW)]));
    const firstRows = all('.row-numbers', element).map((numbers) => numbers.firstElementChild.textContent);
    expect(firstRows).to.eql(['16', '9', '9']);
    expect(textOf(all('dd', element)[1]))
      .to.include('A board with 20 rows')
      .and.include('Rows 0–8: empty');
  });

  it('draws a matrix of 0 and 1, and a piece on the board that comes with it', async () => {
    const cells = [0, 1, 2, 3].map((x) => [x, 18]);
    const matrix = (...rows) => rows.map((row) => [...row].map(Number));
    const examples = [{ args: [[...Array(19).fill(EMPTY), LOW], cells], returns: matrix('010', '111') }];
    const element = await mountExamples(examples, runOf(examples, [matrix('011', '111')]));
    const [, piece, , returned] = all('dd', element);
    expect(piece.querySelectorAll('.behind i')).to.have.length(7);
    expect(textOf(returned)).to.include('Row 0, filled columns: 1, 2. Columns that differ: 2.');
  });

  it('names the difference in a closed failure whose board would be too small to show it', async () => {
    const examples = [...CLEAR, ...CLEAR];
    const element = await mountExamples(examples, runOf(examples, [[], [LOW]]));
    expect(textOf(all('summary', element)[1])).to.include('Your result has 1 row too few.');
  });

  it('keeps huge values and output inside a narrow column, and says what is cut', async () => {
    const examples = [{ args: ['x'.repeat(50_000), Array(500).fill(LOW)], returns: [LOW] }];
    const run = runOf(examples, [Array(50_000).fill(1)], { output: 'y'.repeat(10_000) });
    const element = await mountExamples(examples, run, { scale: 150 });
    const box = shown('.examples', element);
    expect(box.scrollWidth).to.be.at.most(300);
    expect(box.offsetHeight).to.be.below(5000);
    expect(textOf(element))
      .to.include('The value is longer.')
      .and.include('Only the first 100 rows are drawn.');
    expect(await axeFaults(element.getRootNode().host)).to.eql([]);
  });

  for (const theme of variants(THEMES)) {
    it(`breaks no rule of axe in the theme ${theme}`, async () => {
      const examples = [...CLEAR, ...POINTS];
      const run = runOf(examples, [[LOW], 10, '30', 0], { output: 'seen' });
      run.results[0].problem = UNKNOWN_NAME;
      const element = await mountExamples(examples, run, { theme });
      expect(await axeFaults(element.getRootNode().host)).to.eql([]);
    });
  }
});
