import sinon from 'sinon';
import { expect, freshStorage } from '../../../../test/harness/index.js';
import { afterAdding, connect, dump, fillDisk, fixture, install, recordsOf } from '../test/raw.js';
import { databaseName } from './game-database.js';
import { writeLastName } from './scores/last-name.js';
import { clipName } from './scores/names.js';
import { addSave, deleteSave, readSaves } from './saves.js';
import { addScore, clearScores, nameScore, readScoreReplay, readScores } from './scores/scores.js';

describe('the database', () => {
  let database, list;
  beforeEach(() => {
    database = databaseName('test', freshStorage());
    list = { database, name: 'points' };
  });
  const values = async (which = list) => (await readScores(which)).map(({ value }) => value);

  it('host libraries: works beside another version of Dexie, and leaves that one working', async () => {
    const hosts = (globalThis[Symbol.for('Dexie')] = { semVer: '3.2.7' });
    await addSave(database, 'ours');
    expect(globalThis[Symbol.for('Dexie')]).to.equal(hosts);
    expect(globalThis.Dexie).to.equal(undefined);
    delete globalThis[Symbol.for('Dexie')];

    const { Dexie } = await import('dexie/dist/modern/dexie.min.mjs');
    const theirs = new Dexie(freshStorage());
    theirs.version(1).stores({ saves: '++id' });
    await Promise.all([theirs.saves.add({ round: 'theirs' }), addSave(database, 'ours too')]);
    expect(await theirs.saves.toArray()).to.deep.equal([{ id: 1, round: 'theirs' }]);
    expect((await readSaves(database, 0, 9)).saves.map(({ round }) => round)).to.deep.equal([
      'ours too',
      'ours',
    ]);
    theirs.close();
  });

  for (const version of [1, 2])
    it(`reads the fixture of version ${version}, and writes the same again as version 2`, async () => {
      const sample = await fixture(version);
      const [[, save]] = sample.stores.saves.records;
      const scores = sample.stores.scores.records.map(([, score]) => score);
      await install(database, {}, version);
      expect((await readSaves(database, 0, 10)).saves).to.deep.equal([save]);
      expect(await readScores({ database, name: scores[0].list })).to.deep.equal([scores[0]]);
      const replay = await readScoreReplay(database, 1);
      expect((await dump(database)).stores).to.deep.include(sample.stores);

      const copy = databaseName('test', freshStorage());
      sinon.useFakeTimers({ now: save.savedAt, toFake: ['Date'] });
      await addSave(copy, save.round);
      for (const { list: name, value, at, hasReplay, name: player } of scores) {
        const { score } = await addScore(
          { database: copy, name, keepsHistory: true },
          { value, at, replay: hasReplay && replay },
        );
        await nameScore(copy, score, player);
      }
      expect((await dump(copy)).stores).to.deep.include(sample.stores);
      expect(await dump(copy)).to.deep.equal(await fixture(2));
    });

  it('stores a pending score of an earlier page once, and skips a damaged one', async () => {
    const text = await (await fetch(new URL('../test/unfiled-score-v1.json', import.meta.url))).text();
    const { list: left, score } = JSON.parse(text);
    const key = `${left.database}/unfiled/${score.token}`;
    localStorage.setItem(`${left.database}/unfiled/damaged`, '{"list":');
    for (let visit = 0; visit < 2; visit++) {
      localStorage.setItem(key, text);
      expect((await readScores(left)).map(({ name, value, at }) => [name, value, at])).to.deep.equal([
        ['', 210, score.at],
      ]);
      expect(localStorage.getItem(key)).to.equal(null);
    }
  });

  it('lets no pending score with a damaged value push a score out of a full list', async () => {
    await install(database, { scores: Array(20).fill({ list: list.name, name: 'Ada', value: 5, at: 0 }) });
    for (const [token, value] of Object.entries({ text: '"9"', endless: '1e999' })) {
      const score = `{"token":"${token}","value":${value},"at":0}`;
      localStorage.setItem(
        `${database}/unfiled/${token}`,
        `{"version":1,"list":${JSON.stringify(list)},"score":${score}}`,
      );
    }
    expect(await values()).to.deep.equal(Array(20).fill(5));
  });

  it('gives its saves and scores, and deletes a save, while a full disk stops its upgrade', async () => {
    const scores = [list.name, `history:${list.name}`].map((name) => ({
      list: name,
      name: '',
      value: 7,
      at: 0,
    }));
    await install(database, { scores, saves: [{ round: 'first' }, { round: 'second' }] });
    const rounds = async () => (await readSaves(database, 0, 9)).saves.map(({ round }) => round);
    fillDisk();
    expect([await rounds(), await values()]).to.deep.equal([['second', 'first'], [7]]);
    await deleteSave(database, 1);
    expect(await rounds()).to.deep.equal(['second']);
    expect(await addSave(database, 'third').catch(({ reason }) => reason)).to.equal('full');
    expect((await dump(database)).version).to.equal((await fixture(1)).version);
  });

  it('is not created by reading', async () => {
    expect(await values()).to.deep.equal([]);
    expect((await indexedDB.databases()).map(({ name }) => name)).not.to.include(database);
  });

  it('never blocks a later release’s upgrade, and works after it', async () => {
    await addSave(database, 'before');
    (await connect(database, 30, (newer) => newer.createObjectStore('medals'))).close();
    await addSave(database, 'after');
    expect((await readSaves(database, 0, 10)).total).to.equal(2);
  });

  it('asks for persistent storage, but not where the player would be asked', async () => {
    // WebKitGTK has no `navigator.storage` to stub.
    const persist = sinon.fake.resolves(true);
    Object.defineProperty(navigator, 'storage', { configurable: true, value: { persist } });
    const query = sinon.stub(navigator.permissions, 'query').resolves({ state: 'prompt' });
    const agent = sinon.stub(Navigator.prototype, 'userAgent').get(() => 'Firefox/153');
    await addSave(database, 1);
    await query.firstCall.returnValue;
    expect(persist.callCount).to.equal(0);
    agent.get(() => 'Chrome/156');
    await addSave(database, 2);
    delete navigator.storage;
    expect(persist.callCount).to.equal(1);
  });

  it('deletes a save that was aborted while it committed', async () => {
    const waiting = new AbortController();
    afterAdding((transaction) => transaction.db.addEventListener('complete', () => waiting.abort(), true));
    expect(await addSave(database, 1, { signal: waiting.signal }).catch((error) => error.name)).to.equal(
      'AbortError',
    );
    expect(await recordsOf(database, 'saves')).to.deep.equal([]);
  });

  it('keeps the best 20 and their replays, the earlier of two equal ones first', async () => {
    await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        addScore(list, { value: 10 + index, at: 0, replay: { index } }),
      ),
    );
    expect(await addScore(list, { value: 10, at: 0, replay: {} })).to.equal(null);
    expect((await addScore(list, { value: 29, at: 0, replay: {} })).place).to.equal(2);
    expect(await values())
      .to.have.length(20)
      .and.not.include(10);
    expect(await recordsOf(database, 'scores')).to.have.length(20);
    expect(await recordsOf(database, 'replays')).to.have.length(20);
    await clearScores(database);
    expect(await recordsOf(database, 'replays')).to.deep.equal([]);
  });

  it('ranks times upward', async () => {
    const times = { database, name: 'times', lowestWins: true };
    for (const time of [50, 40, 60]) await addScore(times, { value: time, at: 0 });
    expect(await values(times)).to.deep.equal([40, 50, 60]);
  });

  it('shows the other scores when some are damaged', async () => {
    const good = { list: 'points', name: 'A', value: 5, at: 0 };
    const damaged = [{ value: NaN }, { name: {} }, { at: 1e99 }, { value: '9' }];
    await install(database, { scores: [...damaged.map((fault) => ({ ...good, ...fault })), good] });
    expect(await values()).to.deep.equal([5]);
  });

  it('keeps a name whose tab closed before it reached the database', async () => {
    const { score } = await addScore(list, { value: 9, at: 0 });
    writeLastName(database, { name: 'Ada', id: score.id, at: score.at });
    expect((await readScores(list))[0].name).to.equal('Ada');
    await nameScore(database, (await addScore(list, { value: 5, at: 1 })).score, 'Bo');
    expect((await readScores(list)).map(({ name }) => name)).to.deep.equal(['Ada', 'Bo']);
  });

  it('counts the 24 characters of a name as a reader does', () => {
    for (const character of ['a', '漢', 'e\u0301', '👩‍👩‍👧‍👦']) {
      expect(clipName(character.repeat(30))).to.equal(character.repeat(24));
    }
  });
});
