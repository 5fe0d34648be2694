import { html, LitElement } from 'lit';
import sinon from 'sinon';
import { control, eventually, expect, mount, shown, textOf } from '../../../../../test/harness/index.js';
import { Translator } from '../../../../shared/i18n/src/index.js';
import { denyStorage, dump, fillDisk, recordsOf } from '../../../../shared/store/test/raw.js';
import { whileConnected } from '../../../../shared/ui/src/page/index.js';
import { closeTab, forgetStudioData } from '../../test/storage.js';
import { ClassStore } from './index.js';
import './storage-switch.js';

const DATABASE = 'tetris-elements/studio/class-data';
const DAY = 24 * 60 * 60 * 1000;

customElements.define(
  'class-data-host',
  class extends LitElement {
    received = {};
    data = new ClassStore('results', (changes) => {
      for (const [name, value] of changes)
        if (value === undefined) delete this.received[name];
        else this.received[name] = value;
    });

    constructor() {
      super();
      whileConnected(this, (signal) => this.data.connect(signal));
    }

    render() {
      const context = { t: new Translator('en') };
      return html`<tetris-studio-storage-switch
        .context=${context}
        .store=${this.data}
      ></tetris-studio-storage-switch>`;
    }
  },
);

async function open() {
  const tab = await mount('<class-data-host></class-data-host>');
  await tab.data.settled;
  return tab;
}

async function reload(tab) {
  await tab.data.settled;
  tab.remove();
  return open();
}

async function nextPerson(tab) {
  await tab.data.settled;
  tab.remove();
  closeTab();
  return open();
}

async function toggleKeeping(tab) {
  (await control('Keep on this computer', tab)).click();
  await tab.data.settled;
}

const noteOf = (tab) => textOf(shown('#keep-note', tab));
const passDays = (days) => sinon.stub(Date, 'now').returns(new Date().getTime() + days * DAY);

describe('a class’s data', () => {
  beforeEach(forgetStudioData);

  it('survives a reload, with its last values and in the order of putting', async () => {
    const tab = await open();
    await tab.data.put('ada', { mark: 2 });
    await tab.data.put('bo', 3);
    void tab.data.put('cem', 4);
    void tab.data.put('ada', { mark: 1 });
    void tab.data.delete('bo');
    expect(Object.entries((await reload(tab)).received)).to.eql([
      ['cem', 4],
      ['ada', { mark: 1 }],
    ]);
    expect(await recordsOf(DATABASE, 'rows')).to.have.length(2);
  });

  it('holds more than `sessionStorage` could', async () => {
    const tab = await open();
    for (let index = 0; index < 30; index++) void tab.data.put(`item ${index}`, 'x'.repeat(1e6));
    expect(Object.values((await reload(tab)).received).join('').length).to.equal(30e6);
  });

  it('cannot be read by the next person, in the studio or in the database', async () => {
    const tab = await open();
    await tab.data.put('Ada Lovelace', 'Ada Lovelace');
    const { key } = JSON.parse(Object.values(sessionStorage)[0]);
    expect((await nextPerson(tab)).received).to.eql({});
    const readable = (_, value) => (value instanceof ArrayBuffer ? new TextDecoder().decode(value) : value);
    expect(JSON.stringify(await dump(DATABASE), readable))
      .not.to.include('Lovelace')
      .and.not.include(key);
  });

  it('is gone in a closed tab that somebody reopens later, but not after a slow reload', async () => {
    let tab = await open();
    await tab.data.put('ada', 1);
    const now = sinon.stub(Date, 'now').returns(0);
    for (const [seconds, left] of [
      [50, { ada: 1 }],
      [70, {}],
    ]) {
      dispatchEvent(new PageTransitionEvent('pagehide'));
      now.returns(Date.now() + seconds * 1000);
      tab = await reload(tab);
      expect(tab.received).to.eql(left);
    }
  });

  it('stays while the teacher asks for it, and no longer', async () => {
    const first = await open();
    await first.data.put('ada', 1);
    await toggleKeeping(first);
    passDays(400);
    const second = await nextPerson(first);
    expect(second.received).to.eql({ ada: 1 });
    expect(noteOf(second)).to.include('Anyone who opens the studio');
    await toggleKeeping(second);
    const reloaded = await reload(second);
    expect(reloaded.received).to.eql({ ada: 1 });
    expect((await nextPerson(reloaded)).received).to.eql({});
  });

  it('does not keep the next class because the last one was kept', async () => {
    const tab = await open();
    await toggleKeeping(tab);
    void tab.data.put('ada', 1);
    void tab.data.clear();
    await tab.data.put('bo', 2);
    const reloaded = await reload(tab);
    expect(reloaded.received).to.eql({ bo: 2 });
    expect((await nextPerson(reloaded)).received).to.eql({});
  });

  it('is deleted a week after its tab was closed', async () => {
    const tab = await open();
    await tab.data.put('ada', 1);
    passDays(8);
    await nextPerson(tab);
    await eventually(async () => expect(await recordsOf(DATABASE, 'rows')).to.eql([]));
  });

  it('is shared with a duplicated tab, and neither overwrites the other', async () => {
    const first = await open();
    await first.data.put('ada', 1);
    const second = await open();
    await Promise.all([first.data.put('bo', 2), second.data.put('cem', 3), first.data.delete('ada')]);
    await eventually(() => expect([first.received, second.received]).to.eql([{ cem: 3 }, { bo: 2 }]));
    expect((await reload(first)).received).to.eql({ bo: 2, cem: 3 });
  });

  it('keeps the items of two tabs that both ask for it', async () => {
    const first = await open();
    await first.data.put('ada', 1);
    closeTab();
    const second = await open();
    await second.data.put('bo', 2);
    await toggleKeeping(first);
    await toggleKeeping(second);
    await eventually(() => expect(second.received).to.eql({ ada: 1, bo: 2 }));
    expect((await nextPerson(second)).received).to.eql({ ada: 1, bo: 2 });
  });

  it('says that the storage is full, and writes what is missing with the next change', async () => {
    const tab = await open();
    const full = fillDisk();
    await tab.data.put('ada', 1);
    await eventually(() => expect(noteOf(tab)).to.match(/^The storage is full\. Save a file/));
    full.restore();
    await tab.data.put('bo', 2);
    await eventually(() => expect(noteOf(tab)).to.include('survives a reload'));
    expect((await reload(tab)).received).to.eql({ ada: 1, bo: 2 });
  });

  it('says that storage is denied, and does not claim to keep anything', async () => {
    denyStorage();
    const tab = await open();
    await toggleKeeping(tab);
    await eventually(() => expect(shown('input', tab).checked).to.be.false);
    expect(noteOf(tab)).to.include('does not allow this page to store');
  });
});
