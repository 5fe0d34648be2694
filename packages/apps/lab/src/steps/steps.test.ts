import { emulateMedia } from '@web/test-runner-commands';
import { html, render } from 'lit';
import sinon from 'sinon';
import { baseBox, baseStyles } from '@tetris-elements/ui/theme';
import { defaultPresentation } from '@tetris-elements/ui/page';
import { axeFaults, THEMES } from '../../../../../test/harness/axe.js';
import {
  all,
  click,
  control,
  expect,
  expectText,
  focused,
  layoutVariants,
  mount,
  mouse,
  needs,
  passTime,
  pressKeys,
  record,
  rendered,
  shown,
  stopClock,
  textOf,
  until,
  variants,
} from '../../../../../test/harness/index.js';
import { clipped } from '../../../../../test/harness/layout.js';
import { runBot, runMove } from '../run/index.js';
import { Sandbox } from '../sandbox/index.js';
import './index.js';

/** The O fills the gap only in the last of its nine placements. */
const PUZZLE = { startBoard: ['XXXXXXXX..'], queue: 'OOOO', pieceLimit: 3, goalLines: 5 };

const botWith = (body) => `export default function bot({ placements, pieces }) {\n${body}\n}`;
const SILENT = botWith('return placements[0];');
const PRINTING = botWith('console.log("piece " + pieces);\nreturn placements[0];');
const CLEARING = botWith('console.log("edited");\nreturn placements.find((p) => p.lines > 0);');
const FAILING = botWith('if (pieces === 1) nothing();\nreturn placements[0];');

async function mountSteps(options = PUZZLE, { lang = 'en', theme = 'bib', width = 520, scale = 100 } = {}) {
  const host = await mount(`<div style="width: ${width}px"></div>`);
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [baseStyles.styleSheet];
  const context = { ...defaultPresentation(lang), theme, scale };
  const view = html`<tetris-lab-steps .context=${context} .options=${options}></tetris-lab-steps>`;
  render(baseBox(context, html`<div style="background: var(--_surface)">${view}</div>`), root);
  await rendered();
  return root.querySelector('tetris-lab-steps');
}

async function run(steps, code) {
  steps.run = await runBot({ code, options: steps.options });
  await rendered();
}

function edit(steps, code) {
  steps.isStale = true;
  steps.rerun = (round) => runMove({ code, round, options: steps.options });
}

const options = () => all('[role=option]');
const clearingOption = () =>
  options().find((option) => option.getAttribute('aria-label').includes('lines 1'));
const values = () => textOf(shown('[part=values]'));
const position = () => shown('input[type=range]').getAttribute('aria-valuetext');
const drawnCells = (layer) => all(`.stage > .field .${layer} i`).map(({ style }) => style.gridArea);

describe('<tetris-lab-steps>', () => {
  it('shows the start and the goal before a run', async () => {
    const steps = await mountSteps();
    await expectText(steps, 'Goal: Clear 5 rows. Your bot gets 3 pieces.');
    expect(shown('.field').getAttribute('aria-label')).to.include('1, 1, 1, 1, 1, 1, 1, 1, 0, 0');
    expect(shown('input')).to.equal(undefined);
  });

  it('says how the round has ended', async () => {
    const steps = await mountSteps({ ...PUZZLE, goalLines: 1 });
    await run(steps, CLEARING);
    await expectText(steps, 'Won! Your bot has reached the goal. Lines 1 Pieces 1');
    steps.options = PUZZLE;
    await run(steps, PRINTING);
    await expectText(steps, 'Lost. The pieces ran out before the goal was reached.');
  });

  it('steps by button, key and slider, and shows the output of each piece', async () => {
    const steps = await mountSteps();
    await run(steps, PRINTING);
    await expectText(steps, 'piece 0');
    await click('Next piece');
    await expectText(steps, 'piece 1');
    await expectText(steps, 'Piece 2 of 3. placements[0], chosen: O from x =');
    await pressKeys('ArrowRight');
    await expectText(steps, 'piece 2');
    await pressKeys('Tab', 'End');
    await expectText(steps, 'This is the field at the end.');
    await pressKeys(',', ',');
    await rendered();
    expect(position()).to.equal('Piece 2 of 3');
  });

  it('shows a placement that is pointed at beside the chosen one, with its values', async () => {
    await run(await mountSteps(), PRINTING);
    expect(options()).to.have.length(9);
    const chosen = drawnCells('placed');
    await mouse('move', clearingOption());
    await rendered();
    expect(values()).to.match(/lines\s?1\s?loses\s?false\s?holes\(board\)\s?0\s?roughness\(board\)\s?1/);
    expect(values()).to.include('[0, 0, 0, 0, 0, 0, 0, 0, 1, 1]').and.not.include('chosen');
    expect(drawnCells('outlined')).to.eql(chosen);
    expect(all('.full-row').map(({ style }) => style.gridRowStart)).to.eql(['20']);
    await mouse('move', shown('.field'));
    await rendered();
    expect(values()).to.match(/^placements\[0\]\s?chosen/);
  });

  it('has one tab stop for the placements, in which the arrows move', async () => {
    const steps = await mountSteps();
    edit(steps, SILENT);
    await run(steps, PRINTING);
    shown('input').focus();
    const keys = record(document.body, 'keydown');
    await pressKeys('Tab', 'Tab', 'End', 'ArrowLeft');
    await rendered();
    expect(values()).to.include('placements[7]');
    expect(focused().getAttribute('aria-activedescendant')).to.equal(options()[7].id);
    expect(keys, 'the page gets only the Tabs').to.have.length(2);
    await pressKeys('Tab');
    expect(textOf(focused())).to.equal('Run this position again');
    await pressKeys('.', '.', '.');
    await until(
      () => focused()?.type === 'range',
      'the focus on the slider, since the end has no such button',
    );
  });

  it('opens where the bot has failed, and leads to the line', async () => {
    const steps = await mountSteps();
    const lines = record(steps, 'line-select');
    await run(steps, FAILING);
    await expectText(steps, 'Your bot could not go on at piece 2.');
    expect(position()).to.equal('Piece 2 of 2');
    await click('Previous piece');
    await click('Go to the problem');
    await click(await control(/line 2/i));
    expect(lines).to.eql([{ line: 2 }]);
  });

  it('shows the problem and the output of code that does not load', async () => {
    const steps = await mountSteps();
    await run(steps, `console.log("first");\nnothing();\n${SILENT}`);
    await expectText(steps, 'Your bot could not start.');
    await expectText(steps, 'Output before the first piece first');
    await control(/line 2/i);
  });

  it('runs one position again with the edited code, beside the old choice', async () => {
    const steps = await mountSteps();
    await run(steps, PRINTING);
    await click('Next piece');
    edit(steps, CLEARING);
    await click('Run this position again');
    await expectText(steps, `Your bot now chooses placements[${options().indexOf(clearingOption())}].`);
    await expectText(steps, 'New output edited');
    expect(position()).to.equal('Piece 2 of 3');
    expect(textOf(shown('[aria-label=Before]'))).to.include('placements[0]');
    expect(textOf(shown('[aria-label=Now] mark'))).to.equal('1');

    edit(steps, FAILING);
    await click('Run this position again');
    await expectText(steps, 'no choice');
    await control(/line 2/i);
  });

  it('drops an answer that comes after the pupil has gone to another piece', async () => {
    const steps = await mountSteps();
    const answer = sinon.promise();
    steps.rerun = () => answer;
    await run(steps, PRINTING);
    await click('Run this position again');
    await click('Next piece');
    await answer.resolve(steps.run.moves[0]);
    await rendered();
    expect(shown('[part=comparison]')).to.equal(undefined);
  });

  it('plays by itself, and has no timer after an edit, at the end or once it is removed', async () => {
    const steps = await mountSteps();
    const result = await runBot({ code: SILENT, options: PUZZLE });
    await Sandbox.pendingStops();
    const clock = stopClock();
    steps.run = result;
    await rendered();
    passTime(400);
    steps.isStale = true;
    await rendered();
    expect([position(), clock.countTimers()]).to.eql(['Piece 2 of 3', 0]);
    // A real click would leave a timer of the test runner.
    (await control('Play')).click();
    passTime(800);
    await rendered();
    expect([position(), clock.countTimers()]).to.eql(['End of the round', 0]);
    (await control('Play')).click();
    await rendered();
    expect([position(), clock.countTimers()]).to.eql(['Piece 1 of 3', 1]);
    steps.remove();
    expect(clock.countTimers()).to.equal(0);
  });

  it('waits for Play under reduced motion', async () => {
    await needs('media');
    await emulateMedia({ reducedMotion: 'reduce' });
    try {
      await run(await mountSteps(), SILENT);
      expect(shown('[part~=toggle]').title).to.equal('Play');
    } finally {
      await emulateMedia({ reducedMotion: 'no-preference' });
    }
  });

  const MATCH = { mode: 'versus', rules: 'modern', pieceLimit: 3 };

  async function mountComparison(look) {
    const steps = await mountSteps(MATCH, look);
    await run(steps, PRINTING);
    edit(steps, botWith('return placements[5];'));
    await rendered();
    await click(shown('[part~=rerun]'));
    await expectText(steps, 'placements[5]');
    return steps;
  }

  it('keeps the list in its place, whichever placement shows', async () => {
    await run(await mountSteps(MATCH, { width: 340 }), PRINTING);
    const tops = new Set();
    for (const option of options()) {
      option.click();
      await rendered();
      tops.add(shown('[role=listbox]').getBoundingClientRect().top);
    }
    expect(tops.size).to.equal(1);
  });

  for (const theme of variants(THEMES)) {
    it(`shows a match with the opponent's field, and passes axe in ${theme}`, async () => {
      const steps = await mountComparison({ theme });
      expect(shown('.opponent .field').getAttribute('aria-label')).to.match(/^Opponent/);
      expect(await axeFaults(steps.getRootNode().host)).to.eql([]);
    });
  }

  for (const scale of layoutVariants([150, 100])) {
    it(`fits a phone at ${scale} %`, async () => {
      const steps = await mountComparison({ lang: 'de', width: 280, scale });
      expect(clipped(steps.parentElement)).to.eql([]);
    });
  }
});
