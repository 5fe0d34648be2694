import { it, mock } from 'node:test';
import { expect } from 'chai';
import { placements, startRound } from '@tetris-elements/engine';
import { BotDriver } from './bot-driver.js';

it('a BotDriver does not search in the task that updates it, nor for a plan that it has given up', async () => {
  const round = startRound({ rules: 'modern' });
  const search = mock.fn(placements);
  await new Promise((onAnswer, onFailure) => {
    const driver = new BotDriver({
      bot: (view) => view.placements[0],
      pace: 450,
      previews: 3,
      round: () => round,
      placements: search,
      tap: () => {},
      onAnswer,
      onFailure,
    });
    driver.update(0);
    driver.stop();
    driver.update(0);
    expect(search.mock.callCount()).to.equal(0);
  });
  expect(search.mock.callCount()).to.equal(1);
});
