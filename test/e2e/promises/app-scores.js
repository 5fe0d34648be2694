// What the examples of docs/app/scores.md promise.
import assert from 'node:assert/strict';
import { shows } from '../docs-checks.js';
import { RUNNERS } from '../docs-runners.js';
import { prints } from '../docs-stage.js';

const markup = '<tetris-app rules="modern"></tetris-app>';

/** Plays a round, names it, and watches it from the list. */
async function entersAndWatches(player) {
  await shows(player.app, /Shared high scores/);
  await player.start();
  await player.dropUntilOver();
  await shows(player.app, /New best!/);
  await player.wait(1000);
  await player.app.getByLabel('Your name (others will see it)').fill('Ada');
  await player.press('Enter');
  await player.button('Entered ✓').waitFor();
  await player.press('Escape');
  await player.button('Watch: place 1, Ada').click();
  await player.app.locator('tetris-replay').getByRole('slider').waitFor();
}

export const PROMISES = {
  'app/scores.md#your-own-store js': async ({ code }, open) => {
    const player = await open(RUNNERS.js(code, markup));
    const sent = [];
    await player.page.route('**/scores/**', (route) => {
      const request = route.request();
      if (request.method() === 'PUT') {
        sent.push(request.postDataJSON());
        return route.fulfill({ json: { stored: true } });
      }
      const [, list, id] = /scores\/(.*)\/(.*)/.exec(request.url());
      const scores = list === 'modern%2Fmarathon' ? sent.slice(-1) : [];
      return route.fulfill({ json: id ? scores.find((score) => score.id === id).replay : scores });
    });
    await player.page.reload();
    await entersAndWatches(player);
    assert.deepEqual(
      sent.map(({ name }) => name),
      ['', 'Ada'],
    );
  },

  'app/scores.md#verify-a-replay js': prints(/^\{ value: \d+, lowestWins: true \}\ntoo-fast\n$/),
};
