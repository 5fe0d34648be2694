import sinon from 'sinon';
import { expect, mount, passTime, stopClock, until } from '../../../../../test/harness/index.js';
import { Account, leavePlatform } from '../../../../../test/harness/platform.js';
import { fitFrame } from './frame.js';
import { sessionOf } from './session.js';

const NAME = 'cmi.core.student_name';
const PLACE = 'cmi.core.lesson_location';
const SCORE = 'cmi.core.score.raw';
const STATUS = 'cmi.core.lesson_status';

async function frameIn(parent, attributes = {}) {
  const frame = Object.assign(parent.ownerDocument.createElement('iframe'), { srcdoc: '<p>', ...attributes });
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  parent.append(frame);
  await loaded;
  return frame;
}

describe('a session with a learning platform', () => {
  let account;
  beforeEach(() => (account = new Account({ name: 'Pupil, First' })));

  it('finds the platform past a frame of another origin, and past an element named API', async () => {
    account.visit();
    const outer = await frameIn(await mount('<div></div>'), { srcdoc: '<p id="API">' });
    const { contentWindow: foreign } = await frameIn(outer.contentDocument.body, { sandbox: '' });
    expect(() => foreign.API).to.throw();
    const page = Object.assign(new EventTarget(), { parent: foreign, location, fetch });
    expect(sessionOf(page).get(NAME)).to.equal('Pupil, First');
  });

  it('finds it around the window that opened the page, and gives up on a circle of openers', async () => {
    const host = await mount('<div></div>');
    const [{ contentWindow: page }, { contentWindow: platform }] = [await frameIn(host), await frameIn(host)];
    const { contentWindow: launcher } = await frameIn(platform.document.body);
    page.opener = launcher;
    launcher.opener = page;
    expect(sessionOf(page)).to.be.null;
    account.visit({ page: platform });
    expect(sessionOf(page).get(NAME)).to.equal('Pupil, First');
  });

  it('begins once, and is suspended and incomplete even if the page never sends anything again', () => {
    const initialize = sinon.spy(account.visit(), 'LMSInitialize');
    expect(sessionOf(window)).to.equal(sessionOf(window));
    expect(initialize.callCount).to.equal(1);
    expect(account.stored).to.include({ 'cmi.core.exit': 'suspend', [STATUS]: 'incomplete' });
  });

  it('commits each change, and only a change', () => {
    account.visit();
    const session = sessionOf(window);
    const { commits } = account;
    for (let times = 0; times < 2; times++) session.set({ [PLACE]: 'a' });
    expect([account.stored[PLACE], account.commits - commits]).to.eql(['a', 1]);
  });

  it('reports its time and finishes when its frame goes away', async () => {
    const api = account.visit();
    const frame = await frameIn(await mount('<div></div>'));
    stopClock();
    const session = sessionOf(frame.contentWindow);
    passTime(3_723_000);
    frame.remove();
    session.set({ [PLACE]: 'a' });
    expect([api.isFinished, account.stored['cmi.core.session_time']]).to.eql([true, '01:02:03']);
    expect([account.stored[PLACE], session.get(NAME)]).to.eql([undefined, null]);
  });

  it('tells an empty value from a refused one, and sends what is not refused', async () => {
    account.visit();
    const session = sessionOf(window);
    expect([session.get(PLACE), session.get('cmi.core.session_time')]).to.eql(['', null]);
    session.set({ 'cmi.objectives.0.status': 'unknown' });
    await until(() => session.hasSentAll, 'that a platform may do without objectives');
    session.set({ 'cmi.core.exit': 'never', [PLACE]: 'a' });
    await until(() => session.isFailing);
    expect(account.stored[PLACE]).to.equal('a');
  });

  for (const [refusal, refuse] of Object.entries({
    'an error code': (api) => sinon.stub(api, 'LMSGetLastError').returns('101'),
    'an exception': (api) => sinon.stub(api, 'LMSSetValue').throws(),
  })) {
    it(`takes ${refusal} for a failure, and sends the value again`, async () => {
      stopClock();
      const api = account.visit();
      const session = sessionOf(window);
      const stub = refuse(api);
      session.set({ [PLACE]: 'a' });
      await until(() => session.isFailing);
      stub.restore();
      passTime(5000);
      await until(() => !session.isFailing);
      expect(account.stored[PLACE]).to.equal('a');
    });
  }

  it('repeats one failed commit at once, and the score only rises', () => {
    account.visit();
    const session = sessionOf(window);
    session.set({ [SCORE]: '66' });
    account.failures = 1;
    session.set({ [SCORE]: '100', [STATUS]: 'completed' });
    expect(account.grade).to.eql(['100', 'completed']);
    expect(account.scores).to.eql([66, 99.99, 100]);
  });

  it('sends what was lost with the commit that ends the session', async () => {
    account.visit();
    const session = sessionOf(window);
    account.connection = 'offline';
    session.set({ [SCORE]: '100', [STATUS]: 'completed' });
    await until(() => session.isFailing);
    account.connection = 'up';
    leavePlatform();
    expect(account.grade).to.eql(['100', 'completed']);
  });

  it('trusts the commits of a server that never sends the page a second time', async () => {
    account.visit();
    window.fetch.withArgs(location.href).callsFake(async () => new Response(null, { status: 405 }));
    const session = sessionOf(window);
    await until(() => session.hasSentAll);
    expect(session.isFailing).to.be.false;
  });

  it('asks nothing more of a platform that refuses to begin', () => {
    const api = account.visit();
    sinon.stub(api, 'LMSInitialize').returns('false');
    const calls = ['LMSGetValue', 'LMSSetValue', 'LMSFinish'].map((name) => sinon.spy(api, name));
    const session = sessionOf(window);
    session.set({ [PLACE]: 'a' });
    expect(session.get(NAME)).to.be.null;
    leavePlatform();
    expect(calls.map(({ callCount }) => callCount)).to.eql([0, 0, 0]);
  });
});

describe('the frame that a platform gives the page', () => {
  it('lies wholly in the window and below the platform’s bar, again after a click', async () => {
    const platform = await frameIn(await mount('<div></div>'), {
      style: 'width: 360px; height: 500px; border: 0',
      srcdoc: `<!doctype html><nav style="position: fixed; inset: 0 0 auto; height: 60px"></nav>
        <main style="padding: 200px 0"></main>`,
    });
    const frame = await frameIn(platform.contentDocument.querySelector('main'), {
      style: 'height: 680px; border: 0',
    });
    const edges = () => ['top', 'bottom'].map((edge) => Math.round(frame.getBoundingClientRect()[edge]));
    const visit = new AbortController();
    fitFrame(frame.contentWindow, visit.signal);
    expect(edges()).to.eql([60, 500]);
    platform.contentWindow.scrollBy(0, 50);
    frame.contentDocument.body.click();
    expect(edges()).to.eql([60, 500]);
    visit.abort();
    expect(frame.offsetHeight).to.equal(680);
  });
});
