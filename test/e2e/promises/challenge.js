import assert from 'node:assert/strict';
import { shows } from '../docs-checks.js';
import { opened, prints } from '../docs-stage.js';

export const PROMISES = {
  'page/challenge.md#run-a-challenge html': opened(async (player) => {
    const loaded = player.requests.length;
    await player.start();
    const { challenge, rules, mode } = await player.state();
    assert.deepEqual([challenge, rules, mode], ['2026-W01', 'modern', 'ultra']);
    assert.equal(await player.button('Save').count(), 0);
    await player.wait(2000);
    await player.dropUntilOver();
    await player.wait(2000);
    await shows(player.app, /New best!/);
    assert.deepEqual(
      player.requests.slice(loaded).filter((url) => !url.endsWith('icon.svg')),
      [],
    );
  }),

  'page/challenge.md#verify-a-replay js': prints(/^\{ value: \d+, lowestWins: true \}\ntoo-fast\n$/),
};
