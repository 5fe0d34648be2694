import sinon from 'sinon';
import '@tetris-elements/game';
import {
  all,
  buttonNames,
  catchWarnings,
  click,
  control,
  eventually,
  expect,
  expectText,
  freshStorage,
  mount,
  record,
  rendered,
  stopClock,
  tap,
  textOf,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import {
  afterAdding,
  connect,
  denyStorage,
  fillDisk,
  install,
  lockSaves,
  recordsOf,
} from '../../../shared/store/test/raw.js';
import './index.js';

describe('<tetris-saves>, saving', () => {
  let clock, storage, database, game, outcomes;
  beforeEach(() => {
    clock = stopClock();
    storage = freshStorage();
    database = `tetris-elements/tetris/${storage}`;
  });

  async function started(parts = '<tetris-saves view="button"></tetris-saves>') {
    game = await mount(`<tetris-game lang="en" storage="${storage}" seed="a">${parts}</tetris-game>`);
    outcomes = record(game, 'tetris-saved');
    game.send({ type: 'start' });
    tap(game, 'left', 'hard-drop');
  }
  const says = (text) => expectText(game, text);
  const saves = () => recordsOf(database, 'saves');

  async function failsWith(reason, text, meanwhile) {
    const before = game.state;
    game.send({ type: 'save' });
    await meanwhile?.();
    await says(`Not saved. ${text}`);
    expect(outcomes).to.deep.equal([{ ok: false, reason }]);
    expect(game.state).to.deep.equal(before);
  }

  it('shows one button on a first visit, and answers a save at once', async () => {
    game = await mount(
      `<tetris-game lang="en" storage="${storage}"><tetris-saves></tetris-saves><tetris-saves view="button"></tetris-saves></tetris-game>`,
    );
    await control('Load game');
    clock.restore();
    game.send({ type: 'start' });
    game.send({ type: 'save' });
    await says('Saved.');
    expect(await saves()).to.have.length(1);
  });

  it('LF220: pauses, stores under date and time, says so, and goes on', async () => {
    await started();
    const states = record(game, 'tetris-state');
    await click('Save');
    await says('Saved.');
    expect(states.map(({ status }) => status)).to.deep.equal(['paused', 'playing']);
    expect((await saves()).map(({ savedAt }) => savedAt)).to.deep.equal([Date.now()]);
    expect(all('[role=status]', game).map(textOf)).to.deep.equal(['Saved.']);
  });

  it('LF220: offers no Save once the round is over', async () => {
    await started();
    await control('Save');
    topOut(game);
    await rendered();
    expect(buttonNames(game)).to.deep.equal([]);
  });

  it('floats its message inside the window, moves nothing, and takes it away again', async () => {
    await started('<tetris-saves view="button" style="float: left"></tetris-saves>');
    await control('Save');
    const box = () => game.firstElementChild.getBoundingClientRect().toJSON();
    const before = box();
    game.send({ type: 'save' });
    await says('Saved.');
    expect(box()).to.deep.equal(before);
    expect(all('.message', game)[0].getBoundingClientRect().left).to.be.at.least(0);
    clock.tick(3000);
    await rendered();
    expect(textOf(game)).to.equal('');
  });

  it('keeps two saves of one second, each once, however many elements listen', async () => {
    await started('<tetris-saves></tetris-saves><tetris-saves view="list"></tetris-saves>');
    for (const count of [1, 2]) {
      game.send({ type: 'save' });
      await eventually(() => expect(outcomes).to.have.length(count));
    }
    expect(await saves()).to.have.length(2);
  });

  it('says "saved" only after a strict commit', async () => {
    await started();
    const order = [];
    afterAdding((transaction) =>
      transaction.db.addEventListener('complete', () => order.push(transaction.durability), true),
    );
    game.addEventListener('tetris-saved', () => order.push('saved'));
    game.send({ type: 'save' });
    await says('Saved.');
    expect(order).to.deep.equal(['strict', 'saved']);
  });

  it('storage denied: the round goes on, and saving and the list say why they cannot', async () => {
    denyStorage();
    await started('<tetris-saves></tetris-saves>');
    await failsWith('denied', 'The browser does not allow');
    game.send({ type: 'abort' });
    await says('Saved games The browser does not allow');
  });

  it('names a full disk', async () => {
    await started();
    fillDisk();
    await failsWith('full', 'The storage is full.');
    expect(await saves()).to.deep.equal([]);
  });

  it('names a connection that closes mid-use, and the next save works', async () => {
    await started();
    const fault = afterAdding((transaction) => {
      transaction.db.close();
      transaction.abort();
    });
    await failsWith('closed', 'The browser closed the connection');
    fault.restore();
    game.send({ type: 'save' });
    await says('Saved.');
    expect(await saves()).to.have.length(1);
  });

  it('names an upgrade that another tab blocks, and stores nothing when that tab closes', async () => {
    catchWarnings();
    const olderTab = await connect(database, 1);
    await started();
    const opens = sinon.spy(IDBFactory.prototype, 'open');
    await failsWith('blocked', 'Another tab is blocking', async () => {
      await until(() => opens.called);
      clock.tick(4000);
    });
    olderTab.close();
    // A connection left open would block this in turn.
    (await connect(database, 30)).close();
    expect(await saves()).to.deep.equal([]);
  });

  it('names a block when it is another tab’s upgrade that waits', async () => {
    await install(database, { saves: [] }, 2);
    const stalledTab = await connect(database);
    const newerTab = connect(database, 30);
    await started();
    const opens = sinon.spy(IDBFactory.prototype, 'open');
    await failsWith('blocked', 'Another tab is blocking', async () => {
      await until(() => opens.called);
      clock.tick(4000);
    });
    stalledTab.close();
    (await newerTab).close();
    expect(await saves()).to.deep.equal([]);
  });

  it('does not store a save after the game has given up on it', async () => {
    await install(database, { saves: [] });
    await started();
    const unlock = await lockSaves(database);
    const adds = sinon.spy(IDBObjectStore.prototype, 'add');
    await failsWith('timeout', 'It took too long.', async () => {
      await until(() => adds.called);
      clock.tick(5000);
    });
    unlock();
    expect(await saves()).to.deep.equal([]);
  });

  it('shows the error of a page’s own responder, and a timeout if it never answers', async () => {
    await started();
    let answer = () => Promise.reject(new Error('<b>Please log in.</b>'));
    game.addEventListener('tetris-save', ({ detail }) => detail.respondWith(answer()), true);
    await failsWith('<b>Please log in.</b>', '<b>Please log in.</b>');
    outcomes.length = 0;
    answer = () => new Promise(() => {});
    await failsWith('timeout', 'It took too long.', () => clock.tick(5000));
    expect(await saves()).to.deep.equal([]);
  });

  it('leak: leaves no timer, channel or connection', async () => {
    const handlers = sinon.spy(BroadcastChannel.prototype, 'onmessage', ['set']);
    const closes = sinon.spy(BroadcastChannel.prototype, 'close');
    await started('<tetris-saves></tetris-saves>');
    game.send({ type: 'save' });
    await says('Saved.');
    game.remove();
    await rendered();
    expect(clock.countTimers()).to.equal(0);
    const channels = handlers.set.thisValues.filter(({ name }) => name === database);
    expect(channels).to.have.length(1);
    expect(closes.thisValues).to.include(channels[0]);
    (await connect(database, 30)).close();
  });
});
