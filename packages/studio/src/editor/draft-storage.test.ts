import sinon from 'sinon';
import { expect, rendered, shown } from '../../../../test/harness/index.js';
import {
  cell,
  DRAFT_KEY,
  drawn,
  field,
  fill,
  GAP,
  handedOut,
  mountStudio,
  notice,
  press,
  reopen,
  studioWith,
  titles,
} from '../../test/writing.js';

const fixture = await (await fetch('/packages/studio/test/draft-v1.json')).text();

describe('a teacher’s work', () => {
  it('survives a reload as it was typed, valid or not', async () => {
    const studio = await studioWith([GAP, GAP]);
    await press('Move down');
    await press(cell(1, 2));
    await fill(field('queue'), 'i, q');
    await reopen(studio);
    expect([drawn(), field('queue').value]).to.eql(['X........./XXX....XXX', 'i, q']);
    expect(shown('[aria-current=true]').textContent).to.include('2');
  });

  it('opens whole from version 1', async () => {
    localStorage.setItem(DRAFT_KEY, fixture);
    await mountStudio();
    expect(titles()).to.eql(['Eine Zeile', 'Unfertig', 'Turnier']);
    expect([drawn(), field('queue').value]).to.eql(['XXX......./XXXXXXXXXX', 'T, Q']);
    const { name, label, tasks } = await handedOut();
    expect([name, label]).to.eql(['lesson-k3x9a0q7bd', 'Woche 1']);
    expect(tasks[0]).to.deep.include({ ...GAP, label: 'Eine Zeile', text: 'Fülle die Lücke.' });
    expect(tasks[1]).to.include({ rules: 'modern', mode: 'sprint', startLevel: 3, seed: '7b' });
  });

  it('loses only a value that is damaged', async () => {
    localStorage.setItem(
      DRAFT_KEY,
      fixture.replace('"LLL......."', '7').replace('"selected": 1', '"selected": 1.5'),
    );
    await mountStudio();
    expect(titles()).to.have.length(3);
    expect(drawn()).to.equal('XXX....XXX');
  });

  for (const [cause, event] of [
    ['another tab has written', new StorageEvent('storage', { key: DRAFT_KEY })],
    ['Back brings the page back', new Event('pageshow')],
  ])
    it(`is taken up when ${cause}, and that can be undone`, async () => {
      await studioWith([GAP]);
      window.dispatchEvent(event);
      localStorage.setItem(DRAFT_KEY, fixture);
      window.dispatchEvent(event);
      await rendered();
      expect(titles()).to.have.length(3);
      await press('Undo');
      expect(titles()).to.eql(['Gap']);
      await press('Undo');
      expect(titles()).to.eql([]);
    });

  it('goes on with a warning where storage is full', async () => {
    await studioWith([GAP]);
    const setItem = sinon.stub(Storage.prototype, 'setItem').throws();
    await fill(field('label'), 'Unkept');
    window.dispatchEvent(new Event('pageshow'));
    await rendered();
    expect(titles()).to.eql(['Unkept']);
    expect(notice()).to.include('This browser does not keep your work.');
    setItem.restore();
    await fill(field('label'), 'Kept');
    expect(notice()).to.equal('');
  });

  it('keeps its name under a new title, and a new lesson gets another', async () => {
    await studioWith([GAP]);
    await fill(field('lesson'), 'Week 2');
    expect(await handedOut()).to.include({ name: 'w1', label: 'Week 2' });
    await press(shown('#write-tab'));
    await press('New lesson');
    await press('Yes');
    expect((await handedOut()).name).to.match(/^lesson-\w{10}$/);
  });
});
