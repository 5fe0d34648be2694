import { catchWarnings, expect, mount, record, rendered } from '../../../../test/harness/index.js';
import { emmet } from '../test/player.js';
import { COURSE } from './course.js';

describe('the tasks of <emmet-game>', () => {
  it('come from the attribute, in JSON', async () => {
    const game = await mount(`<emmet-game tasks='["h2", "p"]'></emmet-game>`);
    game.start();
    expect(game.tasks).to.deep.equal(['h2', 'p']);
    expect(game.state).to.include({ total: 2, sample: '<h2></h2>' });
  });

  it('come from a property that was set before the tag was defined', async () => {
    const early = document.implementation.createHTMLDocument().createElement('emmet-game');
    early.tasks = ['h2'];
    (await mount('<div></div>')).append(early);
    expect(early.state.total).to.equal(1);
    early.tasks = null;
    expect(early.state.total).to.equal(COURSE.length);
  });

  it('are reported by position and skipped if they are bad', async () => {
    const warnings = catchWarnings();
    const game = await emmet();
    const errors = record(game, 'emmet-error');
    game.tasks = ['p', 'ul > li', 7n, '', 'p>lorem', '{Hi}', 'p*1001', 'p'.repeat(501), 'h1'];
    expect(errors.map(({ message }) => message)).to.deep.equal([
      'Task 2 is skipped: Emmet cannot read it at character 3 of "ul > li".',
      'Task 3 is skipped: it is not text.',
      'Task 4 is skipped: it is empty.',
      'Task 5 is skipped: lorem gives random text, which no answer can match.',
      'Task 6 is skipped: it gives no element.',
      'Task 7 is skipped: it gives more than 1000 elements.',
      'Task 8 is skipped: it has more than 500 characters.',
    ]);
    expect([game.state.total, warnings.callCount]).to.deep.equal([2, 7]);
  });

  it('are reported late enough for a script to listen, if they stand in the markup', async () => {
    catchWarnings();
    const box = await mount('<div></div>');
    box.innerHTML = `<emmet-game tasks='["p", "?"]'></emmet-game>`;
    const errors = record(box, 'emmet-error');
    await rendered();
    expect(errors.map(({ code }) => code)).to.deep.equal(['invalid-task']);
  });

  for (const [what, tasks, codes] of [
    ['an empty list', [], ['no-tasks']],
    ['a list of bad tasks', ['?'], ['invalid-task', 'no-tasks']],
    ['text that is no JSON', 'p, h1', ['invalid-attribute']],
    ['an object', {}, ['invalid-attribute']],
  ]) {
    it(`are the built-in ones for ${what}, with an error`, async () => {
      catchWarnings();
      const game = await emmet(['p']);
      const errors = record(game, 'emmet-error');
      game.tasks = tasks;
      expect(errors.map(({ code }) => code)).to.deep.equal(codes);
      expect(game.state.total).to.equal(COURSE.length);
    });
  }

  it('end at 200', async () => {
    const warnings = catchWarnings();
    const game = await emmet(Array(5000).fill('p'));
    expect([game.state.total, warnings.callCount]).to.deep.equal([200, 1]);
  });

  it('apply from the next start if they change during a round', async () => {
    const game = await emmet(['p', 'h1']);
    game.start();
    game.tasks = ['nav'];
    game.submit('p');
    expect(game.state).to.include({ total: 2, sample: '<h1></h1>' });
    game.abort();
    game.start();
    expect(game.state).to.include({ total: 1, sample: '<nav></nav>', score: 0 });
  });
});

describe('the state of <emmet-game>', () => {
  it('is frozen, and is sent when it has changed', async () => {
    const game = await emmet(['p', 'h1']);
    const states = record(document.body, 'emmet-state');
    game.submit('p');
    game.start();
    game.start();
    for (const answer of ['', 'x', 'p']) game.submit(answer);
    game.abort();
    expect(states.map(({ status, misses, score }) => `${status} ${misses} ${score}`)).to.deep.equal([
      'playing 0 0',
      'playing 1 0',
      'playing 0 20',
      'ready 0 0',
    ]);
    expect(game.state).to.be.frozen.and.equal(states.at(-1));
  });
});
