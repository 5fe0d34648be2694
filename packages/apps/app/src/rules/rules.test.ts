import { all, click, expect, shown, textOf } from '../../../../../test/harness/index.js';
import { mountApp } from '../../test/screens.js';

async function rulesWith(attributes) {
  await mountApp(attributes);
  await click('Rules');
  return shown('.rules');
}

const rowsIn = (rules) => all('tr', rules).map((row) => [...row.cells].map(textOf).join(': '));

describe('Rules, with a variant', () => {
  it('shows its pieces, its speed at each level and its points, and not the usual summary', async () => {
    const rules = await rulesWith(
      'rules="modern" bag="ZTST" line-points="0 2 3 4000" fall-times="1000 650 650"',
    );
    expect(textOf(rules)).not.to.include('Seven pieces');
    expect(all('.bag li', rules).map(textOf)).to.eql(['2 × T', '1 × S', '1 × Z']);
    const colours = all('.bag i', rules).map((block) => getComputedStyle(block).backgroundColor);
    expect(new Set(colours).size).to.equal(3);
    expect(rowsIn(rules).slice(0, 6)).to.eql([
      'Level 1: 1 second',
      'From level 2: 0.65 seconds',
      '1 row: 0',
      '2 rows: 2',
      '3 rows: 3',
      '4 rows: 4,000',
    ]);
  });

  it('names only the time of the start level where the level does not rise', async () => {
    const rules = await rulesWith('start-level="2" fall-times="1000 800 650"');
    expect(textOf(rules)).to.include('A piece falls one row in 0.8 seconds. That stays the same');
    expect(rowsIn(rules)[0]).to.equal('1 row: 10');
  });

  it('names no speed where nothing falls', async () => {
    expect(textOf(await rulesWith('mode="relaxed" fall-times="800"'))).not.to.include('seconds');
  });

  it('is as usual if that equals the rule set', async () => {
    const rules = await rulesWith('bag="IOTL IOTL" line-points="10 30 60 100"');
    expect(textOf(rules)).to.include('Four pieces at a steady pace.').and.not.include('bag');
  });
});
