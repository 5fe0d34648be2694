import {
  catchWarnings,
  expect,
  mount,
  record,
  stopClock,
  tap,
  topOut,
  until,
} from '../../../../test/harness/index.js';
import './index.js';

describe('<tetris-game>, saving and loading', () => {
  let clock, game, outcomes;
  beforeEach(async () => {
    clock = stopClock();
    game = await mount('<tetris-game></tetris-game>');
    outcomes = record(game, 'tetris-saved');
    game.send({ type: 'start' });
  });

  /** Saves as a page with its own server does, and leaves the answer to the test. */
  function save() {
    const request = {};
    const respond = ({ detail }) => {
      Object.assign(request, detail);
      detail.respondWith(new Promise((resolve, reject) => Object.assign(request, { resolve, reject })));
    };
    game.parentNode.addEventListener('tetris-save', respond, { capture: true, once: true });
    game.send({ type: 'save' });
    return request;
  }
  const settled = () => until(() => outcomes.length);

  it('LF220: pauses until the save is done, tells the outcome and goes on', async () => {
    const later = record(game, 'tetris-save');
    const request = save();
    game.send({ type: 'save' });
    expect(game.state).to.include({ status: 'paused', saving: true });
    request.resolve();
    await settled();
    expect([game.state.status, outcomes, later]).to.deep.equal(['playing', [{ ok: true }], []]);
  });

  it('goes on after a failure, and passes its cause on', async () => {
    save().reject(new Error('Server is down'));
    await settled();
    expect([game.state.status, outcomes]).to.deep.equal([
      'playing',
      [{ ok: false, reason: 'Server is down' }],
    ]);
  });

  it('gives up on a responder that never answers after five seconds', async () => {
    const { piece } = game.state;
    const request = save();
    clock.tick(4999);
    expect([game.state.status, request.signal.aborted]).to.deep.equal(['paused', false]);
    clock.tick(1);
    expect([game.state.piece, request.signal.aborted]).to.deep.equal([piece, true]);
    request.resolve();
    await game.updateComplete;
    expect(outcomes).to.deep.equal([{ ok: false, reason: 'timeout' }]);
  });

  it('says at once if nobody responds', () => {
    game.send({ type: 'save' });
    expect([game.state.status, outcomes]).to.deep.equal(['playing', [{ ok: false, reason: 'no-responder' }]]);
  });

  for (const [when, before, meanwhile, status] of [
    ['paused before', ['pause'], [], 'paused'],
    ['paused meanwhile', [], ['pause'], 'paused'],
    ['aborted meanwhile', [], ['abort'], 'ready'],
    ['replaced meanwhile', [], ['abort', 'start', 'pause'], 'paused'],
  ]) {
    it(`doesn't resume a round that was ${when}`, async () => {
      for (const type of before) game.send({ type });
      const request = save();
      for (const type of meanwhile) game.send({ type });
      request.resolve();
      await settled();
      expect(game.state.status).to.equal(status);
    });
  }

  it('LF220: cannot save a finished round', () => {
    topOut(game);
    expect([save(), outcomes]).to.deep.equal([{}, []]);
  });

  for (const rules of ['bib', 'modern']) {
    for (const mode of ['marathon', 'sprint', 'ultra', 'relaxed']) {
      it(`LF230, LP020, LP030: a loaded ${rules} ${mode} round shows, and goes on as if it had never stopped`, async () => {
        Object.assign(game, { rules, mode });
        for (const type of ['abort', 'start']) game.send({ type });
        tap(game, 'left', 'hard-drop', 'hold');
        clock.tick(1400);
        const request = save();
        request.resolve();
        await settled();

        const other = await mount('<tetris-game rules="bib"></tetris-game>');
        other.send({ type: 'load', round: JSON.parse(JSON.stringify(request.round)) });
        const seen = ({ state }) =>
          ['rules', 'mode', 'board', 'piece', 'next', 'hold', 'score', 'elapsed'].map((name) => state[name]);
        expect(other.state).to.include({ status: 'ready', loaded: true });
        expect(seen(other)).to.deep.equal(seen(game));
        for (const each of [game, other]) each.keyboard = 'off';
        other.send({ type: 'start' });
        clock.tick(2700);
        for (const each of [game, other]) topOut(each);
        expect(seen(other)).to.deep.equal(seen(game));
        expect(other.replay).to.deep.equal(game.replay);
      });
    }
  }

  it('LF230: ignores a load during a round, and refuses what is no round', () => {
    catchWarnings();
    const errors = record(game, 'tetris-error');
    const { round } = save();
    game.send({ type: 'load', round });
    expect(game.state.status).to.equal('paused');
    game.send({ type: 'abort' });
    const before = game.state;
    game.send({ type: 'load', round: { hello: 'world' } });
    expect(game.state).to.equal(before);
    expect(errors.map(({ code }) => code)).to.deep.equal(['invalid-round']);
  });
});
