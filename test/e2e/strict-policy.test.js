import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { assertShown } from './shown.js';
import { CLASSIC, MODULE, useSite } from './site.js';
import { tour } from './tour.js';

const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

describe(`under ${POLICY}`, () => {
  const open = useSite(
    { 'fr.xlf': readFileSync('xliff/fr.xlf') },
    { headers: { 'content-security-policy': POLICY } },
  );

  // Chromium reports each violation on the console, where the player notes it.
  it('a style attribute and innerHTML are refused, so the policy is in force', async () => {
    const { page, complaints } = await open('<p style="color: red">');
    await assert.rejects(
      page.evaluate(() => (document.body.innerHTML = '<p>')),
      /TrustedHTML/,
    );
    assert.match(complaints.join(), /Content Security Policy/);
  });

  for (const [what, script] of Object.entries({ 'tetris.js': MODULE, 'tetris.classic.js': CLASSIC })) {
    it(`${what} shows every screen and dialog, and loads a language, without a violation`, async () => {
      const player = await open(`${script}<tetris-app translations="fr.xlf"></tetris-app>`);
      await tour(player);
      await player.app.evaluate((app) => (app.lang = 'fr'));
      await assertShown(player.app.getByRole('button', { name: /^Règles/ }));
      await player.page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
      assert.deepEqual(player.complaints, []);
    });
  }
});
