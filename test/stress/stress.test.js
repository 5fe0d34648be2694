// The short runs. `npm run stress` has the long ones.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchBrowser } from '../../scripts/browser/launch.js';
import { killWhileSaving } from './kills.js';
import { coverageText, failureText, visit } from './monkey.js';
import { PLANTED } from './planted.js';
import { serveMonkey } from './site.js';

describe('the monkey', () => {
  let browser;
  let site;
  before(async () => ([browser, site] = await Promise.all([launchBrowser(), serveMonkey()])));
  after(() => Promise.all([browser.close(), site.close()]));

  async function coverageWithoutFailure(plan) {
    const result = await visit(browser, site, plan);
    assert.ok(!result.failure, result.failure && failureText(result));
    return result.coverage;
  }

  it('finds no exception, no stuck state and no lost save', async (test) => {
    const coverage = await coverageWithoutFailure({ seed: 1 });
    test.diagnostic(coverageText({ screens: coverage.screens, saves: coverage.saves ?? {} }));
    for (const status of ['ready', 'playing', 'paused', 'over', 'closed']) {
      assert.ok(coverage.screens[`app ${status}`] && coverage.screens[`game ${status}`], `Never ${status}`);
    }
    assert.ok(coverage.saves.confirmed);
  });

  it('finds no exception, no stuck state and no wrong progress in a lesson', async () => {
    const { progress, acts } = await coverageWithoutFailure({ monkey: 'lesson', seed: 1, steps: 300 });
    assert.ok(progress['puzzle solved'] && acts.reload);
  });

  it('finds no exception, no stuck state and no lost work in the studio', async () => {
    const { acts } = await coverageWithoutFailure({ monkey: 'studio', seed: 1, steps: 200 });
    // Which screens it meets may vary, since a bot's worker takes real time.
    assert.equal(acts.reload, 2);
  });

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
