import { expect, freshStorage } from '../../../../test/harness/index.js';
import { connect, dump, fixture, install, recordsOf } from '../test/raw.js';
import { databaseName } from './database.js';
import { HISTORY_LENGTH, readHistory } from './history.js';
import { addScore, clearScores, readBests, readScores } from './scores.js';

const sample = async () => (await fetch(new URL('../test/history-v1.json', import.meta.url))).json();

describe('the history of a score list', () => {
  let database, list;
  beforeEach(() => {
    database = databaseName('test', freshStorage());
    list = { database, name: 'modern/marathon', keepsHistory: true };
  });
  const values = async (which = list) => (await readHistory(which)).map(({ value }) => value);
  const records = async (name = database) =>
    (await recordsOf(name, 'scores')).filter((record) => record.list.startsWith('history:'));

  it('reads its fixture, and writes the same again', async () => {
    const rounds = await sample();
    await install(database, { scores: rounds });
    expect(await readHistory(list)).to.deep.equal(rounds.map(({ value, at }) => ({ value, at })));
    expect(await readScores(list)).to.deep.equal([]);

    const copy = { ...list, database: databaseName('test', freshStorage()) };
    for (const round of rounds) await addScore(copy, round);
    expect(await records(copy.database)).to.deep.equal(rounds);
  });

  it('keeps the last rounds, also those that miss the list, whatever the clock says', async () => {
    const played = Array.from({ length: HISTORY_LENGTH + 2 }, (_, index) => 100 - index);
    for (const value of played) await addScore(list, { value, at: value });
    expect(await values()).to.deep.equal(played.slice(2));
    expect(await records()).to.have.length(HISTORY_LENGTH);
  });

  it('has a round once when two tabs file it, also one that misses the list', async () => {
    await install(database, { scores: Array(20).fill({ list: list.name, name: '', value: 99, at: 0 }) });
    const round = { token: 'same', value: 5, at: 0 };
    await Promise.all([addScore(list, round), addScore(list, round)]);
    expect(await values()).to.deep.equal([5]);
  });

  it('passes over damaged records, and drops them with the next round', async () => {
    const good = { list: 'history:modern/marathon', value: 5, at: 0 };
    const damaged = [{ value: NaN }, { value: -1 }, { value: '9' }, { at: 1e99 }, { at: null }];
    await install(database, { scores: [good, ...damaged.map((fault) => ({ ...good, ...fault }))] });
    expect(await values()).to.deep.equal([5]);
    await addScore(list, { value: 6, at: 0 });
    expect((await records()).map(({ value }) => value)).to.deep.equal([5, 6]);
  });

  it('is not kept for a list that does not ask for it', async () => {
    await addScore({ ...list, keepsHistory: false }, { value: 5, at: 0 });
    expect(await records()).to.deep.equal([]);
  });

  it('goes with the scores', async () => {
    await addScore(list, { value: 5, at: 0 });
    await clearScores(database);
    expect(await values()).to.deep.equal([]);
  });

  it('leaves the database at version 1, whose tabs clear it with the scores', async () => {
    const { version, stores } = await fixture();
    await addScore(list, { value: 5, at: 0 });
    expect((await dump(database)).stores).to.have.keys(Object.keys(stores));
    const olderTab = await connect(database, version);
    olderTab.transaction('scores', 'readwrite').objectStore('scores').clear();
    olderTab.close();
    expect(await values()).to.deep.equal([]);
  });

  it('makes no database for one who only looks at it, or at the bests', async () => {
    expect([await values(), await readBests(database, [list])]).to.deep.equal([[], []]);
    expect((await indexedDB.databases()).map(({ name }) => name)).not.to.include(database);
  });
});
