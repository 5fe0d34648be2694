// What the examples in docs/play promise.
import assert from 'node:assert/strict';
import { played } from '../docs-stage.js';

export const PROMISES = {
  'play/rules.md#variants html': played(async (player) => {
    assert.deepEqual((await player.state()).variant, {
      bag: 'TTSZ',
      linePoints: [10, 50, 200, 1000],
      fallTimes: [1000, 800, 650],
    });
  }),
};
