// The short runs. `npm run stress` has the long ones.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchBrowser } from '../../scripts/browser/launch.js';
import { killWhileSaving } from './kills.js';
import { coverageOf, coverageText, failureText, visit } from './monkey.js';
import { PLANTED } from './planted.js';
import { serveMonkey } from './site.js';

describe('the monkey', () => {
  let browser;
  let site;
  before(async () => ([browser, site] = await Promise.all([launchBrowser(), serveMonkey()])));
  after(() => Promise.all([browser.close(), site.close()]));

  it('finds no exception, no stuck state and no lost save', async (test) => {
    const result = await visit(browser, site, { seed: 1 });
    assert.ok(!result.failure, result.failure && failureText(result));
    const coverage = coverageOf([result]);
    test.diagnostic(coverageText({ screens: coverage.screens, saves: coverage.saves ?? {} }));
    for (const status of ['ready', 'playing', 'paused', 'over', 'closed']) {
      assert.ok(coverage.screens[`app ${status}`] && coverage.screens[`game ${status}`], `Never ${status}`);
    }
    assert.ok(coverage.saves.confirmed);
  });

  it('notices a planted lost save', async () => {
    const { plant, complaint } = PLANTED['a save that is not written'];
    const { failure } = await visit(browser, site, { seed: 1, plant });
    assert.match(failure ?? 'no failure', complaint);
  });
});

describe('a browser that is killed during saves', { skip: process.platform === 'win32' }, () => {
  it('has kept every save that was confirmed', async () => {
    const { kills, confirmed, lost, broken } = await killWhileSaving({ kills: 2 });
    assert.deepEqual({ kills, lost, broken }, { kills: 2, lost: 0, broken: 0 });
    assert.ok(confirmed >= kills);
  });
});
