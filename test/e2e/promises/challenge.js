import assert from 'node:assert/strict';
import { opened, prints } from '../docs-stage.js';

export const PROMISES = {
  'challenge.md#run-a-challenge html': opened(async (player) => {
    await player.start();
    const { challenge, rules, mode } = await player.state();
    assert.deepEqual([challenge, rules, mode], ['2026-W01', 'modern', 'ultra']);
    assert.equal(await player.button('Save').count(), 0);
  }),

  'challenge.md#verify-a-replay js': prints(/^\{ value: \d+, lowestWins: true \}\ntoo-fast\n$/),
};
