import { LitElement } from 'lit';
import '@tetris-elements/game';
import '@tetris-elements/highscores';
import {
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
});
