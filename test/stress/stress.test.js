// The short runs. `npm run stress` has the long ones.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchBrowser } from '../../scripts/browser/launch.js';
import { killWhileSaving } from './kills.js';
import { coverageText, failureText, visit } from './monkey.js';
import { PLANTED } from './planted.js';
import { serveMonkey } from './site.js';
import { IN_SHORT_RUN, missing, SHORT_STEPS } from './wanted.js';

describe('the monkey', () => {
  let browser;
  let site;
  before(async () => ([browser, site] = await Promise.all([launchBrowser(), serveMonkey()])));
  after(() => Promise.all([browser.close(), site.close()]));

  for (const [monkey, steps] of Object.entries(SHORT_STEPS)) {
    it(`of the ${monkey} page reaches its screens, and finds no exception, stuck state or lost work`, async (test) => {
      const result = await visit(browser, site, { monkey, seed: 1, steps });
      assert.ok(!result.failure, result.failure && failureText(result));
      test.diagnostic(coverageText({ screens: result.coverage.screens }));
      assert.deepEqual(missing(IN_SHORT_RUN[monkey], result.coverage), []);
    });
  }

  it('notices a planted lost save', async () => {
    const { plant, complaint } = PLANTED['a save that is not written'];
    const { failure } = await visit(browser, site, { seed: 1, plant });
    assert.match(failure ?? 'no failure', complaint);
  });
});

describe('a browser that is killed during saves', () => {
  it('has kept every save that was confirmed', async () => {
    const { kills, confirmed, lost, broken } = await killWhileSaving({ kills: 2 });
    assert.deepEqual({ kills, lost, broken }, { kills: 2, lost: 0, broken: 0 });
    assert.ok(confirmed >= kills);
  });
});
