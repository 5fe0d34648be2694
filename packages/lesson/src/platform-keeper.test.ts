import sinon from 'sinon';
import { TASK_LIMIT } from '@tetris-elements/formats';
import { expect } from '../../../test/harness/index.js';
import { Account, leavePlatform } from '../../../test/harness/platform.js';
import { PlatformKeeper } from './platform-keeper.js';

const KEYS = ['a', 'b', 'c'];
const record = (more) => ({ solved: true, attempts: 1, hints: 0, sawSolution: false, replay: null, ...more });
const keptOf = (keys, more) => ({
  current: keys[0],
  records: new Map(keys.map((key) => [key, record(more)])),
});

function keeperOf(account) {
  leavePlatform();
  account.visit();
  return new PlatformKeeper(window);
}

const keeperWith = (data) => keeperOf(new Account('', { suspend_data: data }));

describe('progress in a learning platform', () => {
  it('reads version 1, and writes it the same', async () => {
    const fixture = await (await fetch(new URL('../test/suspend-data-v1.txt', import.meta.url))).text();
    const keys = ['k3x9a0b1', 'k3x9a0b1-2', '7'];
    const kept = keeperWith(fixture).read(keys);
    expect([kept.current, ...kept.records]).to.eql([
      keys[1],
      [keys[0], record()],
      [keys[1], record({ solved: false, attempts: 12, hints: 3, sawSolution: true })],
      [keys[2], record({ attempts: 1295, hints: 1295, sawSolution: true })],
    ]);
    const account = new Account('');
    keeperOf(account).write(kept, [], keys);
    expect(account.stored.suspend_data).to.equal(fixture.trim());
  });

  it('fits the largest lesson into 4,096 characters, also after each of its tasks was replaced', () => {
    const account = new Account('');
    for (const edition of 'xy') {
      const keys = Array.from({ length: TASK_LIMIT }, (_, index) => String(index).padStart(10, edition));
      expect(keeperOf(account).write(keptOf(keys, { attempts: 1e9, hints: 1e9 }), keys, keys)).to.be.empty;
      expect(account.stored.suspend_data.length).to.be.at.most(4096);
      expect(keeperOf(account).read(keys)).to.eql(keptOf(keys, { attempts: 1295, hints: 1295 }));
    }
  });

  it('leaves out a damaged record and keeps the others', () => {
    const { current, records } = keeperWith('tetris1:gone:10100a,9!b,,10100c,101').read(KEYS);
    expect([current, ...records.keys()]).to.eql([null, 'a', 'c']);
  });

  it('starts empty on what another program or version wrote, and can then write', () => {
    for (const data of ['{"page":3}', 'tetris2:a:10100a', ':::', 'tetris1', '10100a']) {
      const keeper = keeperWith(data);
      expect(keeper.read(KEYS), data).to.eql({ current: null, records: new Map() });
      expect(keeper.write(keptOf(['a']), ['a'], KEYS)).to.be.empty;
    }
  });

  it('scores only the lesson’s tasks, but remembers one that was taken out for a while', () => {
    const account = new Account('');
    keeperOf(account).write(keptOf(['a', 'b']), ['b'], KEYS);
    expect(account.stored.core.score).to.eql({ raw: '66', min: '0', max: '100' });
    const keeper = keeperOf(account);
    keeper.write(keeper.read(['b', 'c']), [], ['b', 'c']);
    expect(account.grade).to.eql(['50', 'incomplete']);
    expect([...keeperOf(account).read(KEYS).records.keys()]).to.have.members(['a', 'b']);
  });

  it('does not take away a pass that the platform gave', () => {
    const account = new Account('', { student_data: { mastery_score: '60' } });
    keeperOf(account).write(keptOf(['a', 'b']), ['b'], KEYS);
    keeperOf(account).write(keptOf(['b', 'a']), [], KEYS);
    expect(account.grade).to.eql(['66', 'passed']);
  });

  it('has a replay for this visit only', () => {
    const account = new Account('');
    const keeper = keeperOf(account);
    const replay = { format: 'a replay' };
    keeper.write(keptOf(['a'], { replay }), ['a'], KEYS);
    expect(keeper.read(KEYS).records.get('a').replay).to.equal(replay);
    expect(keeperOf(account).read(KEYS).records.get('a')).to.eql(record());
  });

  it('never writes over progress that it could not read', () => {
    const account = new Account('', { suspend_data: 'tetris1:a:10100a' });
    const read = sinon.stub(account.visit(), 'LMSGetValue').throws();
    const keeper = new PlatformKeeper(window);
    read.restore();
    expect([keeper.write(keptOf(['b']), ['b'], KEYS), keeper.trouble]).to.eql([['b'], 'refused']);
    leavePlatform();
    expect(account.stored.suspend_data).to.equal('tetris1:a:10100a');
  });

  it('puts the first name first', () => {
    const names = ['Last, First', 'van Last,First  Middle', 'Only', ', '];
    expect(names.map((name) => keeperOf(new Account(name)).pupil)).to.eql([
      'First Last',
      'First Middle van Last',
      'Only',
      null,
    ]);
  });
});
