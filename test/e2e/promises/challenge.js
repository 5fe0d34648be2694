// What the examples of page/challenge.md promise, in both languages.
import assert from 'node:assert/strict';
import { shows } from '../docs-checks.js';
import { opened } from '../docs-stage.js';

const isWeekly = (save, newBest) =>
  opened(async (player) => {
    const loaded = player.requests.length;
    await player.start();
    const { challenge, rules, mode } = await player.state();
    assert.deepEqual([challenge, rules, mode], ['2026-W01', 'modern', 'ultra']);
    assert.equal(await player.button(save).count(), 0);
    await player.wait(2000);
    await player.dropUntilOver();
    await player.wait(2000);
    await shows(player.app, newBest);
    assert.deepEqual(
      player.requests.slice(loaded).filter((url) => !url.endsWith('icon.svg')),
      [],
    );
  });

export const PROMISES = {
  'page/challenge.md#run-a-challenge html': isWeekly('Save', /New best!/),
  'de/page/challenge.md#eine-challenge-veranstalten html': isWeekly('Speichern', /Neuer Rekord!/),
};
