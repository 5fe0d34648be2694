import { LitElement } from 'lit';
import '@tetris-elements/game';
import '@tetris-elements/highscores';
import {
  catchWarnings,
  eventually,
  expect,
  freshStorage,
  mount,
  textOf,
  topOut,
} from '../../../../../test/harness/index.js';
import { install } from '../../../../shared/store/test/raw.js';
import { BestScores } from './best-scores.js';

customElements.define(
  'test-bests',
  class extends LitElement {
    bests = new BestScores(this);
    render() {
      return JSON.stringify(this.bests.of(this.parentElement));
    }
  },
);

describe('BestScores', () => {
  it('gives the most points or the shortest time of each mode under one rule set, and follows new results', async () => {
    const storage = freshStorage();
    const score = (list, value) => ({ list, name: '', value, at: 0 });
    await install(`tetris-elements/tetris/${storage}`, {
      scores: [
        score('modern/ultra', 90),
        score('modern/ultra', 1200),
        score('modern/sprint', 95_120),
        score('modern/sprint', 61_070),
        score('bib/relaxed', 5),
      ],
    });
    const game = await mount(`<tetris-game lang="de" rules="modern" storage="${storage}">
      <test-bests></test-bests><tetris-highscores view="entry"></tetris-highscores></tetris-game>`);
    const bests = () => JSON.parse(textOf(game.firstElementChild));
    await eventually(() => expect(bests()).to.deep.equal({ sprint: '1:01,07', ultra: '1.200' }));
    game.send({ type: 'start' });
    topOut(game);
    await eventually(() => expect(bests().marathon).to.equal(String(game.state.score)));
  });

  it('gives those of a score store that is set later, although one list fails and another hangs', async () => {
    catchWarnings();
    const game = await mount(`<tetris-game lang="en" challenge="KW 3" storage="${freshStorage()}">
      <test-bests></test-bests></tetris-game>`);
    const rows = [61_070, 95_120].map((value) => ({ id: `${value}`, name: '', value, at: 0 }));
    const asked = [];
    game.scoreStore = {
      id: 'college',
      put() {},
      list({ name, mode }) {
        asked.push(name);
        if (mode === 'marathon') throw new Error('Not found');
        return mode === 'relaxed' ? new Promise(() => {}) : rows;
      },
    };
    const bests = () => JSON.parse(textOf(game.firstElementChild));
    await eventually(() => expect(bests()).to.deep.equal({ sprint: '1:01.07', ultra: '95,120' }));
    expect(asked).to.eql(
      ['marathon', 'sprint', 'ultra', 'relaxed'].map((mode) => `challenge/bib/${mode}:KW 3`),
    );
  });
});
