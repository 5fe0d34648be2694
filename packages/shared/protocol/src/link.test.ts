import '@tetris-elements/controls';
import '@tetris-elements/game';
import '@tetris-elements/score';
import { click, expect, mount, rendered, stopClock, tap, textOf } from '../../../../test/harness/index.js';
import { GameLink } from './link.js';

const puzzle = (id) => `<tetris-game id="${id}" queue="I" start-board="XXX....XXX"></tetris-game>`;

async function scoreTen(game) {
  game.send({ type: 'start' });
  tap(game, 'hard-drop');
  await rendered();
}

class PlainScore extends HTMLElement {
  link = new GameLink(this, { onState: (state) => (this.textContent = String(state?.score ?? 'no game')) });

  connectedCallback() {
    this.link.hostConnected();
  }

  disconnectedCallback() {
    this.link.hostDisconnected();
  }
}
customElements.define('plain-score', PlainScore);

describe('the link from a part to its game', () => {
  let clock;
  beforeEach(() => (clock = stopClock()));

  it('order: links to a game that comes later, and to one that replaces it', async () => {
    const score = await mount('<tetris-score for="late"></tetris-score>');
    const game = await mount(puzzle('late'));
    await scoreTen(game);
    expect(textOf(score)).to.include('Score 10');
    game.outerHTML = puzzle('late');
    await rendered();
    expect(textOf(score)).to.include('Score 0');
    await scoreTen(document.getElementById('late'));
    expect(textOf(score)).to.include('Score 10');
  });

  it('serves an element without Lit, while that is on the page', async () => {
    const score = await mount('<plain-score for="late"></plain-score>');
    const game = await mount(puzzle('late'));
    score.link.send({ type: 'start' });
    tap(game, 'hard-drop');
    expect(score.textContent).to.equal('10');
    score.remove();
    game.send({ type: 'restart' });
    expect(score.textContent).to.equal('no game');
    game.after(score);
    expect(score.textContent).to.equal('0');
    game.remove();
    expect(score.textContent).to.equal('no game');
  });

  it('follows a change of for, and of the id', async () => {
    const [first] = [await mount(puzzle('first')), await mount(puzzle('second'))];
    const score = await mount('<tetris-score for="second"></tetris-score>');
    await scoreTen(first);
    score.setAttribute('for', 'first');
    await rendered();
    expect(textOf(score)).to.include('Score 10');
    first.id = 'renamed';
    await rendered();
    expect(textOf(score)).to.include('Score 0');
  });

  it('looks in its own root first, then outward', async () => {
    await scoreTen(await mount(puzzle('game')));
    const root = (await mount('<div></div>')).attachShadow({ mode: 'open' });
    root.innerHTML = '<tetris-score for="game"></tetris-score><p></p>';
    await rendered();
    expect(textOf(root.firstChild)).to.include('Score 10');
    root.lastChild.innerHTML = puzzle('game');
    await rendered();
    expect(textOf(root.firstChild)).to.include('Score 0');
  });

  it('finds the nearest game through shadow roots, and takes its language', async () => {
    const game = await mount('<tetris-game lang="de"><div lang="en"></div></tetris-game>');
    game.firstChild.attachShadow({ mode: 'open' }).innerHTML = '<tetris-score></tetris-score>';
    await rendered();
    expect(textOf(game)).to.include('Punkte 0');
  });

  it('sends commands to the game that for names, not to the one around it', async () => {
    const named = await mount(puzzle('named'));
    const around = await mount('<tetris-game><tetris-controls for="named"></tetris-controls></tetris-game>');
    await click('Start');
    expect([named.state.status, around.state.status]).to.deep.equal(['playing', 'ready']);
  });

  it('finds the game through a tetris- wrapper that is never defined', async () => {
    const game = await mount(puzzle('outer'));
    game.innerHTML = '<tetris-panel><tetris-score></tetris-score></tetris-panel>';
    await scoreTen(game);
    expect(textOf(game)).to.include('Score 10');
  });

  it('waits for its own coordinator to be defined, instead of taking an outer game', async () => {
    const game = await mount(puzzle('outer'));
    game.innerHTML = '<tetris-replay><tetris-score></tetris-score></tetris-replay>';
    const { link } = game.querySelector('tetris-score');
    link.send({ type: 'start' });
    expect([link.game, game.state.status]).to.eql([null, 'ready']);
    await import('@tetris-elements/replay');
    expect(link.game).to.equal(game.firstChild);
  });

  it('move: a game that moves in the page keeps its round, paused, and its parts', async () => {
    const game = await mount(
      '<tetris-game queue="I" start-board="XXX....XXX"><tetris-score></tetris-score></tetris-game>',
    );
    await scoreTen(game);
    (await mount('<div></div>')).append(game);
    expect([game.state.status, clock.countTimers()]).to.deep.equal(['paused', 0]);
    game.send({ type: 'resume' });
    await clock.tickAsync(2000);
    expect(textOf(game)).to.equal('Score 10 Lines 1 Time 0:02');
  });
});
