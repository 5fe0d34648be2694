import sinon from 'sinon';
import '@tetris-elements/game';
import '@tetris-elements/result';
import { axeFaultsInEveryTheme } from '../../../../test/harness/axe.js';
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
  pressKeys,
  record,
  rendered,
  stopClock,
  textOf,
  topOut,
  typeText,
} from '../../../../test/harness/index.js';
import { install, recordsOf } from '../../../shared/store/test/raw.js';
import './index.js';

const LIST = '<tetris-highscores view="list" watchable></tetris-highscores>';
const ALL = '<tetris-highscores watchable></tetris-highscores>';
const FIELD = 'Your name (others will see it)';

const never = () => new Promise(() => {});
const row = (value, name = 'Ada') => ({ id: `row-${value}`, name, value, at: 0 });

/** A store in memory. `puts` has every call of `put`, and `before` can delay, fail or answer the next ones. */
function memoryStore(rows = [], id = 'college') {
  const store = {
    id,
    rows,
    puts: [],
    list: async () => store.rows,
    replay: async (list, wanted) => store.rows.find((each) => each.id === wanted).replay,
    async put(list, score, signal) {
      store.puts.push({ list, score, signal });
      const answer = await store.before?.(score);
      if (answer) return answer;
      store.rows = [...store.rows.filter((each) => each.id !== score.id), score];
      return { stored: true };
    },
  };
  return store;
}

function failingStore(id) {
  return Object.assign(memoryStore([], id), { before: () => Promise.reject(new Error('Offline')) });
}

describe('a page’s scoreStore', () => {
  let storage, database, game, warnings;
  beforeEach(() => {
    storage = freshStorage();
    database = `tetris-elements/tetris/${storage}`;
    warnings = catchWarnings();
  });

  async function visit(store, parts = ALL, attributes = '') {
    game = await mount(
      `<tetris-game lang="en" rules="modern" storage="${storage}" ${attributes}>${parts}</tetris-game>`,
    );
    game.scoreStore = store;
    await rendered();
  }
  function leave() {
    window.dispatchEvent(new PageTransitionEvent('pagehide'));
    game.remove();
  }
  function play() {
    game.send({ type: 'start' });
    topOut(game);
  }
  const says = (text) => expectText(game, text);
  const shows = (part, texts) =>
    eventually(() => expect(all(`[part=${part}]`, game).map(textOf)).to.eql(texts));
  const sentNames = (store) => store.puts.map(({ score }) => score.name);
  const unsent = () => Object.keys(localStorage).filter((key) => key.includes('/unsent/'));
  const isAllSent = () => eventually(() => expect(unsent()).to.eql([]));
  async function typeName(name) {
    await click(FIELD);
    await typeText(name);
  }

  it('may be set anew on every state, and is then called in its newest form', async () => {
    const stores = [];
    await visit(memoryStore());
    game.addEventListener('tetris-state', () => {
      if (stores.length < 500) game.scoreStore = stores[stores.push(memoryStore()) - 1];
    });
    play();
    await isAllSent();
    expect(stores.length).to.be.below(100);
    expect(stores.flatMap(sentNames)).to.eql(['']);
  });

  it('is not called once the page has set a store with another id', async () => {
    const [first, second] = [failingStore('first'), memoryStore([], 'second')];
    await visit(first);
    play();
    await typeName('Eve');
    game.scoreStore = second;
    game.send({ type: 'abort' });
    await rendered();
    leave();
    expect([sentNames(first), sentNames(second), unsent().length]).to.eql([[''], [], 1]);
  });

  it('gets the result at once and the name when it is confirmed, and none of this computer’s scores', async () => {
    await install(database, { scores: [{ list: 'modern/marathon', name: 'Local', value: 7, at: 0 }] });
    const store = memoryStore([row(90_000)]);
    await visit(store, `${LIST}<tetris-result></tetris-result>`);
    await says('Shared high scores Modern · Marathon');
    play();
    await says('Place 2');
    await typeName('Zoë');
    expect(sentNames(store)).to.eql(['']);
    await pressKeys('Enter');
    await shows('name', ['Ada', 'Zoë']);
    await click('Entered ✓');
    await isAllSent();

    const [first, second, ...others] = store.puts;
    expect(first.list).to.eql({
      name: 'modern/marathon',
      rules: 'modern',
      mode: 'marathon',
      variant: null,
      challenge: null,
      lowestWins: false,
    });
    expect(first.score).to.deep.include({ value: game.state.score, replay: game.replay });
    expect([second.score, others]).to.eql([{ ...first.score, name: 'Zoë' }, []]);
    expect((await recordsOf(database, 'scores')).map(({ name }) => name)).to.eql(['Local']);
    expect(await recordsOf(database, 'history')).to.have.length(1);
  });

  it('gets a name that was typed but not confirmed when the player goes on, and one from the list', async () => {
    const store = memoryStore();
    await visit(store);
    play();
    await says('New best!');
    await shows('name', ['No name']);
    await typeName('Bo');
    game.send({ type: 'abort' });
    await shows('name', ['Bo']);
    await click('Add your name');
    await typeText('b');
    await pressKeys('Enter');
    await shows('name', ['Bob']);
    expect(sentNames(store)).to.eql(['', 'Bo', 'Bob']);

    // The next visitor can name nothing.
    leave();
    await visit(store);
    await shows('name', ['Bob']);
    expect(buttonNames(game)).to.eql(['Watch: place 1, Bob', 'Clear this computer’s scores']);
  });

  it('gets a name that was confirmed while it was still answering', async () => {
    const store = memoryStore();
    let answer;
    store.before = () => new Promise((resolve) => (answer = resolve));
    await visit(store);
    await says('No scores yet');
    play();
    await says('Sending…');
    await typeName('Bo');
    await pressKeys('Enter');
    store.before = undefined;
    answer();
    await shows('name', ['Bo']);
    expect(sentNames(store)).to.eql(['', 'Bo']);
  });

  it('asks for no name when the result misses the top 20', async () => {
    await visit(memoryStore([...Array(20).keys()].map((index) => row(90_000 + index))));
    await says('90,019');
    play();
    await says('Your result was sent.');
    expect(all('input', game)).to.eql([]);
  });

  it('never gets a result that an undo takes back, but gets one that the player leaves standing', async () => {
    const store = memoryStore();
    await visit(store, ALL, 'mode="relaxed"');
    play();
    await says('Your result is sent when you go on.');
    game.send({ type: 'undo' });
    await isAllSent();
    game.send({ type: 'abort' });
    play();
    game.send({ type: 'abort' });
    await shows('name', ['No name']);
    expect(store.puts).to.have.length(1);
  });

  describe('that fails', () => {
    it('times out, says so, and gets the same result again by the button', async () => {
      const clock = stopClock();
      const store = Object.assign(memoryStore(), { list: never, before: never });
      await visit(store);
      await says('Loading…');
      play();
      await says('Sending…');
      clock.tick(10_000);
      await says('Not sent yet. Your result is kept on this computer.');
      await says('The list could not be loaded.');
      expect(store.puts[0].signal.aborted).to.equal(true);
      Object.assign(store, { list: async () => store.rows, before: undefined });
      await click('Send now');
      await says('New best!');
      expect(store.puts.map(({ score }) => score)).to.eql([store.rows[0], store.rows[0]]);
      await isAllSent();
    });

    it('keeps the result if the answer is no clear yes, and sends it when the browser is online', async () => {
      const store = Object.assign(memoryStore(), { before: () => new Response('Please log in') });
      await visit(store, LIST);
      const errors = record(game, 'tetris-error');
      play();
      await says('1 result has not been sent yet.');
      await control('Add your name');
      expect(await axeFaultsInEveryTheme(game)).to.eql([]);
      expect(errors[0].message).to.include('scoreStore.put failed. It must give {stored: true}');
      store.before = undefined;
      window.dispatchEvent(new Event('online'));
      await shows('name', ['No name']);
      await isAllSent();
    });

    it('gets the result and the typed name a week later, for their list; no other store or list does', async () => {
      const clock = stopClock();
      await visit(failingStore(), ALL, 'challenge="weekly"');
      play();
      const { replay } = game;
      await says('Not sent yet');
      await typeName('Bo');
      leave();
      clock.setSystemTime(Date.now() + 7 * 86_400_000);

      const other = memoryStore([], 'another');
      await visit(other, ALL, 'challenge="weekly"');
      await says('No scores yet');
      game.scoreStore = null;
      await says('High scores Week 12, 2026');
      const store = memoryStore();
      game.scoreStore = store;
      await isAllSent();
      expect(store.puts).to.have.length(1);
      expect(store.puts[0].list).to.include({
        name: 'weekly/modern/marathon:2026-W11',
        challenge: '2026-W11',
      });
      expect(store.puts[0].score).to.deep.include({ name: 'Bo', replay });
      expect([other.puts, await recordsOf(database, 'scores')]).to.eql([[], []]);
    });

    it('gets no half-typed name from a second tab, which sends it if the first has crashed', async () => {
      const clock = stopClock();
      await visit(failingStore());
      play();
      await says('Not sent yet');
      await typeName('B');
      game.remove();
      const second = memoryStore();
      await visit(second, LIST);
      await says('No scores yet');
      expect(second.puts).to.eql([]);
      clock.setSystemTime(Date.now() + 120_000);
      window.dispatchEvent(new Event('online'));
      await shows('name', ['B']);
      expect(second.puts).to.have.length(1);
    });

    it('says that the result lasts only as long as the page if nothing can be stored', async () => {
      const store = failingStore();
      await visit(store);
      sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('', 'QuotaExceededError'));
      play();
      await says('Your result is lost if you close this page.');
      store.before = undefined;
      await click('Send now');
      await says('New best!');
    });

    it('is not cleared with this computer’s scores, which include the unsent results', async () => {
      await visit(Object.assign(failingStore(), { rows: [row(5)] }), LIST);
      play();
      await control('Send now');
      await click('Clear this computer’s scores');
      await says('The shared list stays as it is.');
      await click('Yes');
      await eventually(() => expect(textOf(game)).not.to.include('not been sent'));
      expect(unsent()).to.eql([]);
      await shows('name', ['Ada']);
    });

    it('gets what the first release with score stores has left unsent', async () => {
      const url = new URL('../../../shared/store/test/unsent-score-v1.json', import.meta.url);
      const left = await (await fetch(url)).json();
      localStorage.setItem(`${database}/unsent/${left.score.id}`, JSON.stringify(left));
      localStorage.setItem(`${database}/unsent/damaged`, '{"version":1,"store":"/scores"}');
      const store = memoryStore([], left.store);
      await visit(store, '<tetris-result></tetris-result>');
      await eventually(() => expect(unsent()).to.have.length(1));
      expect(store.puts.map(({ list, score }) => [list, score])).to.eql([[left.list, left.score]]);
    });
  });

  describe('that refuses', () => {
    it('a result is not asked again, and its reason is shown as text until it is dismissed', async () => {
      const store = Object.assign(memoryStore(), { before: () => ({ refused: '<b>Too late.</b>' }) });
      await visit(store);
      play();
      const text = `The result ${game.state.score} was not accepted. <b>Too late.</b>`;
      await says(text);
      expect(all('input', game)).to.eql([]);
      leave();
      await visit(store);
      await says(text);
      await click('OK');
      await isAllSent();
      expect(store.puts).to.have.length(1);
    });

    it('a name keeps the result, and takes another name', async () => {
      const store = memoryStore();
      store.before = ({ name }) => name === 'X' && { refused: 'Too short.' };
      await visit(store);
      play();
      await shows('name', ['No name']);
      await typeName('X');
      await pressKeys('Enter');
      await says('The name was not accepted. Too short.');
      await typeName('ia');
      await pressKeys('Enter');
      await shows('name', ['Xia']);
      await isAllSent();
    });
  });

  describe('is not trusted:', () => {
    it('of 10,000 rows in any order the best 20 valid ones are shown, with names as text', async () => {
      const many = [...Array(10_000).keys()].map((index) => row(index + 1));
      const invalid = [null, 'x', row(NaN), row(1e300), row('99999'), { ...row(99_999), at: 'today' }];
      const odd = [row(20_000, `<img src=x>${'y'.repeat(99)}`), row(19_000, { html: 1 }), row(10_000)];
      await visit(memoryStore([...many, ...invalid, ...odd]));
      await shows('name', [`<img src=x>${'y'.repeat(13)}`, 'No name', ...Array(18).fill('Ada')]);
      await says('3 Ada 10,000');
      await says('4 Ada 9,999');
      expect(warnings.args.join()).to.include('invalid row');
    });

    it('an answer that is no list is a failure, and not an empty list', async () => {
      const store = memoryStore({ scores: [] });
      await visit(store);
      await says('The list could not be loaded.');
      store.rows = [row(5)];
      await click('Try again');
      await shows('name', ['Ada']);
    });

    it('a replay is handed on only if it is an object, and not once a round has begun', async () => {
      const store = memoryStore([{ ...row(5), replay: 'replay.json' }]);
      await visit(store);
      const requests = record(game, 'tetris-watch');
      await click('Watch: place 1, Ada');
      await says('The replay could not be loaded.');
      store.rows[0].replay = { log: '' };
      await click('Watch: place 1, Ada');
      await eventually(() => expect(requests).to.eql([{ replay: { log: '' } }]));

      let answer;
      store.replay = () => new Promise((resolve) => (answer = resolve));
      await click('Watch: place 1, Ada');
      await says('Loading…');
      game.send({ type: 'start' });
      await rendered();
      answer({});
      await recordsOf(database, 'scores');
      expect(requests).to.have.length(1);
    });

    it('one without an id is reported once, and the scores stay on this computer', async () => {
      const store = memoryStore([], '');
      await visit(store);
      play();
      await says('New best!');
      expect(warnings.args).to.have.length(1);
      expect(warnings.args.join()).to.include('needs a text as its id');
      expect(store.puts).to.eql([]);
    });
  });

  it('is asked once for a list, however many elements show it and however often it is set', async () => {
    const store = memoryStore([row(5)]);
    const list = sinon.spy(store, 'list');
    await visit(store, LIST + LIST);
    await shows('name', ['Ada', 'Ada']);
    game.scoreStore = { ...store };
    await rendered();
    expect(list.callCount).to.equal(1);
    game.scoreStore = memoryStore([row(6, 'Bo')], 'another');
    await shows('name', ['Bo', 'Bo']);
  });
});
