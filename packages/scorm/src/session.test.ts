import sinon from 'sinon';
import { expect, mount, passTime, stopClock } from '../../../test/harness/index.js';
import { Account, leavePlatform } from '../../../test/harness/platform.js';
import { sessionOf } from './index.js';

const NAME = 'cmi.core.student_name';
const PLACE = 'cmi.core.lesson_location';

async function frameIn(parent, attributes = {}) {
  const frame = Object.assign(parent.ownerDocument.createElement('iframe'), { srcdoc: '<p>', ...attributes });
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  parent.append(frame);
  await loaded;
  return frame;
}

describe('a session with a learning platform', () => {
  let account;
  beforeEach(() => (account = new Account('Pupil, First')));

  it('finds the platform past a frame of another origin, and past an element named API', async () => {
    account.visit();
    const outer = await frameIn(await mount('<div></div>'), { srcdoc: '<p id="API">' });
    const { contentWindow: foreign } = await frameIn(outer.contentDocument.body, { sandbox: '' });
    expect(() => foreign.API).to.throw();
    const page = Object.assign(new EventTarget(), { parent: foreign });
    expect(sessionOf(page).get(NAME)).to.equal('Pupil, First');
  });

  it('finds it around the window that opened the page, and gives up on a circle of openers', async () => {
    const host = await mount('<div></div>');
    const [{ contentWindow: page }, { contentWindow: platform }] = [await frameIn(host), await frameIn(host)];
    const { contentWindow: launcher } = await frameIn(platform.document.body);
    page.opener = launcher;
    launcher.opener = page;
    expect(sessionOf(page)).to.be.null;
    account.visit(platform);
    expect(sessionOf(page).get(NAME)).to.equal('Pupil, First');
  });

  it('begins once, and is suspended and incomplete even if the page is never heard of again', () => {
    const initialize = sinon.spy(account.visit(), 'LMSInitialize');
    expect(sessionOf(window)).to.equal(sessionOf(window));
    expect(initialize.callCount).to.equal(1);
    expect(account.stored.core).to.include({ exit: 'suspend', lesson_status: 'incomplete' });
  });

  it('commits each change, and only a change', () => {
    const api = account.visit();
    const session = sessionOf(window);
    const commit = sinon.spy(api, 'LMSCommit');
    expect([session.set({ [PLACE]: 'a' }), session.set({ [PLACE]: 'a' })]).to.eql([true, true]);
    expect([account.stored.core.lesson_location, commit.callCount]).to.eql(['a', 1]);
  });

  it('reports its time and finishes when its frame goes away', async () => {
    const api = account.visit();
    const frame = await frameIn(await mount('<div></div>'));
    stopClock();
    const session = sessionOf(frame.contentWindow);
    passTime(3_723_000);
    frame.remove();
    expect([api.isTerminated(), account.stored.core.session_time]).to.eql([true, '01:02:03']);
    expect([session.set({ [PLACE]: 'a' }), session.get(NAME)]).to.eql([false, null]);
  });

  it('tells an empty value from a refused one, and sends what is not refused', () => {
    account.visit();
    const session = sessionOf(window);
    expect([session.get(PLACE), session.get('cmi.core.exit')]).to.eql(['', null]);
    expect(session.set({ 'cmi.core.score.raw': 'many', [PLACE]: 'a' })).to.be.false;
    expect(account.stored.core.lesson_location).to.equal('a');
  });

  for (const [refusal, refuse] of Object.entries({
    '"false"': (api) => sinon.stub(api, 'LMSCommit').returns('false'),
    'an error code': (api) => sinon.stub(api, 'LMSGetLastError').returns('101'),
    'an exception': (api) => sinon.stub(api, 'LMSSetValue').throws(),
  })) {
    it(`takes ${refusal} for a refusal, and sends the value again next time`, () => {
      const api = account.visit();
      const session = sessionOf(window);
      const stub = refuse(api);
      expect(session.set({ [PLACE]: 'a' })).to.be.false;
      stub.restore();
      account.stored = null;
      expect(session.set({ [PLACE]: 'a' })).to.be.true;
      expect(account.stored.core.lesson_location).to.equal('a');
    });
  }

  it('asks nothing more of a platform that refuses to begin', () => {
    const api = account.visit();
    sinon.stub(api, 'LMSInitialize').returns('false');
    const calls = ['LMSGetValue', 'LMSSetValue', 'LMSFinish'].map((name) => sinon.spy(api, name));
    const session = sessionOf(window);
    expect([session.get(NAME), session.set({ [PLACE]: 'a' })]).to.eql([null, false]);
    leavePlatform();
    expect(calls.map(({ callCount }) => callCount)).to.eql([0, 0, 0]);
  });
});
