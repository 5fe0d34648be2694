import '@tetris-elements/game';
import {
  all,
  eventually,
  expect,
  expectText,
  freshStorage,
  mount,
  stopClock,
  tap,
  textOf,
  topOut,
} from '../../../../test/harness/index.js';
import { recordsOf } from '../../../shared/store/test/raw.js';
import './index.js';

describe('the lists of variants and challenges', () => {
  let game, database;
  async function mounted(attributes) {
    const storage = freshStorage();
    database = `tetris-elements/tetris/${storage}`;
    game = await mount(`<tetris-game lang="en" rules="modern" storage="${storage}" ${attributes}>
      <tetris-highscores></tetris-highscores></tetris-game>`);
  }
  async function play() {
    game.send({ type: 'start' });
    topOut(game);
    await expectText(game, 'New best!');
    game.send({ type: 'abort' });
  }
  const listNames = async (table = 'scores') => (await recordsOf(database, table)).map(({ list }) => list);
  const shows = (heading, rows) =>
    eventually(() => {
      expect(textOf(all('[part=list-name]', game)[0])).to.equal(heading);
      expect(all('[part=score]', game)).to.have.length(rows);
    });

  it('are apart, have fixed names, and say which they are', async () => {
    await mounted('');
    await play();
    game.bag = 'TTSZ';
    await shows('Modern · Marathon · Pieces: 2×T, S, Z', 0);
    await play();
    game.challenge = 'KW 3';
    await shows('KW 3 · Modern · Marathon · Pieces: 2×T, S, Z', 0);
    await play();
    Object.assign(game, { challenge: null, bag: 'ZSTT' });
    await shows('Modern · Marathon · Pieces: 2×T, S, Z', 1);
    expect(await listNames()).to.eql([
      'modern/marathon',
      'modern/marathon/wnjdzi',
      'challenge/modern/marathon/wnjdzi:KW 3',
    ]);
  });

  it('take a loaded round by its own variant, and show its entry afterwards', async () => {
    await mounted('bag="O"');
    let round;
    game.addEventListener('tetris-save', ({ detail }) =>
      detail.respondWith(Promise.resolve(({ round } = detail))),
    );
    game.send({ type: 'start' });
    tap(game, 'hard-drop');
    game.send({ type: 'save' });
    await eventually(() => expect(game.state.saving).to.equal(false));
    await mounted('');
    game.send({ type: 'load', round });
    await play();
    await shows('Modern · Marathon · Pieces: O', 1);
    expect(await listNames()).not.to.include('modern/marathon');
  });

  it('are kept for the 30 days that were played last, and for every named challenge', async () => {
    const clock = stopClock();
    await mounted('challenge="KW 3"');
    await play();
    game.challenge = 'daily';
    for (let day = 0; day < 32; day++) {
      clock.setSystemTime(Date.UTC(2026, 0, 1 + day, 12));
      await play();
    }
    const names = await listNames();
    expect(names.slice(0, 2)).to.eql(['challenge/modern/marathon:KW 3', 'daily/modern/marathon:2026-01-03']);
    expect(await listNames('history')).to.eql(names);
    expect(await recordsOf(database, 'replays')).to.have.length(31);
  });
});
