import { catchWarnings, expect, freshStorage, stopClock } from '../../../../../test/harness/index.js';
import { connect, dump, fillDisk, install, recordsOf } from '../../test/raw.js';
import { databaseName } from '../game-database.js';
import { HISTORY_LENGTH } from './history.js';
import { addScore, clearScores, readBests, readHistory, readScores } from './scores.js';

const sample = async () => (await fetch(new URL('../../test/history-v1.json', import.meta.url))).json();

describe('the history of a score list', () => {
  let database, list;
  beforeEach(() => {
    database = databaseName('test', freshStorage());
    list = { database, name: 'modern/marathon', keepsHistory: true };
  });
  const values = async (which = list) => (await readHistory(which)).map(({ value }) => value);
  const records = (name = database) => recordsOf(name, 'history');

  it('reads its fixture of version 1, and writes the same as the upgrade does', async () => {
    const rounds = await sample();
    await install(database, { scores: rounds });
    expect(await readHistory(list)).to.deep.equal(rounds.map(({ value, at }) => ({ value, at })));
    expect(await readScores(list)).to.deep.equal([]);

    const copy = { ...list, database: databaseName('test', freshStorage()) };
    for (const round of rounds) await addScore(copy, round);
    const moved = rounds.map((round, index) => ({ ...round, id: index + 1, list: list.name }));
    expect(await records(copy.database)).to.deep.equal(moved);
    expect([await records(), await recordsOf(database, 'scores')]).to.deep.equal([moved, []]);
  });

  it('keeps the last rounds, also those that miss the list, whatever the clock says', async () => {
    const played = Array.from({ length: HISTORY_LENGTH + 2 }, (_, index) => 100 - index);
    for (const value of played) await addScore(list, { value, at: value });
    expect(await values()).to.deep.equal(played.slice(2));
    expect(await records()).to.have.length(HISTORY_LENGTH);
  });

  it('has a round once when two tabs store it, also one that misses the list', async () => {
    await install(database, { scores: Array(20).fill({ list: list.name, name: '', value: 99, at: 0 }) });
    const round = { token: 'same', value: 5, at: 0 };
    await Promise.all([addScore(list, round), addScore(list, round)]);
    expect(await values()).to.deep.equal([5]);
  });

  it('skips damaged records, and deletes them with the next round', async () => {
    const good = { list: list.name, value: 5, at: 0 };
    const damaged = [{ value: NaN }, { value: -1 }, { value: '9' }, { at: 1e99 }, { at: null }];
    await install(database, { history: [good, ...damaged.map((fault) => ({ ...good, ...fault }))] }, 2);
    expect(await values()).to.deep.equal([5]);
    await addScore(list, { value: 6, at: 0 });
    expect((await records()).map(({ value }) => value)).to.deep.equal([5, 6]);
  });

  it('is not stored for a list that does not ask for it', async () => {
    await addScore({ ...list, keepsHistory: false }, { value: 5, at: 0 });
    expect(await records()).to.deep.equal([]);
  });

  it('is cleared with the scores', async () => {
    await addScore(list, { value: 5, at: 0 });
    await clearScores(database);
    expect(await values()).to.deep.equal([]);
  });

  describe('in a database of version 1', () => {
    const oldRound = (value, name = list.name) => ({
      list: `history:${name}`,
      value,
      at: 0,
      token: `t${value}`,
    });

    it('is moved list by list, in its order, without its damaged records and without the scores', async () => {
      const score = { list: list.name, name: 'Ada', value: 9, at: 0 };
      const scores = [oldRound(7), oldRound(8, 'bib/dig'), score, oldRound(NaN), oldRound(3)];
      await install(database, { scores });
      expect([await values(), await values({ database, name: 'bib/dig' })]).to.deep.equal([[7, 3], [8]]);
      expect(await recordsOf(database, 'scores')).to.deep.equal([{ ...score, id: 3 }]);
    });

    it('stays as it was if the upgrade fails, and is moved by the next read', async () => {
      await install(database, { scores: [oldRound(7)] });
      const before = await dump(database);
      const fault = fillDisk();
      expect(await values().catch(({ reason }) => reason)).to.equal('full');
      fault.restore();
      expect(await dump(database)).to.deep.equal(before);
      expect(await values()).to.deep.equal([7]);
    });

    it('is moved once an older tab has finished its write', async () => {
      catchWarnings();
      await install(database, { scores: [oldRound(7)] });
      const olderTab = await connect(database);
      const reading = values();
      await new Promise((resolve) => (olderTab.onversionchange = resolve));
      olderTab.transaction('scores', 'readwrite').objectStore('scores').add(oldRound(8));
      olderTab.close();
      expect(await reading).to.deep.equal([7, 8]);
    });

    it('is reported as blocked while an older tab stalls, and is whole afterwards', async () => {
      catchWarnings();
      await install(database, { scores: [oldRound(7)] });
      const clock = stopClock();
      const olderTab = await connect(database);
      const reading = values().catch(({ reason }) => reason);
      await new Promise((resolve) => (olderTab.onversionchange = resolve));
      clock.tick(4000);
      expect(await reading).to.equal('blocked');
      olderTab.close();
      expect(await values()).to.deep.equal([7]);
    });

    it('gets the rounds that an older tab writes after the upgrade, each once', async () => {
      await addScore(list, oldRound(5));
      const olderTab = await connect(database);
      const scores = olderTab.transaction('scores', 'readwrite').objectStore('scores');
      for (const value of [5, 6]) scores.add(oldRound(value));
      olderTab.close();
      await addScore(list, { value: 7, at: 0 });
      expect(await values()).to.deep.equal([5, 6, 7]);
    });
  });

  it('makes no database for one who only looks at it, or at the bests', async () => {
    expect([await values(), await readBests(database, [list])]).to.deep.equal([[], []]);
    expect((await indexedDB.databases()).map(({ name }) => name)).not.to.include(database);
  });
});
