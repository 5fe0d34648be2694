import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { useChallengeServer } from './challenge-server.js';
import { shows } from './docs-checks.js';
import { eventually } from './eventually.js';
import { useBrowser } from './player.js';
import { fileUrl } from './site.js';

const { advanceTo, applyInput, startRound } = await import(fileUrl('lib/engine.js'));
const { writeReplay } = await import(fileUrl('lib/formats.js'));

/** The browsers' clocks stand on this Thursday too. */
const NOW = '2026-01-01T10:00Z';
const WEEK = '2026-W01';
const SETUP = { rules: 'modern', mode: 'ultra', seed: `challenge:${WEEK}`, ranked: true };

/** Drops a piece every `pause` milliseconds. A piece that has fallen by itself gets fewer points for its drop. */
function replayOf(pause, changes) {
  let round = startRound({ ...SETUP, ...changes });
  while (!round.outcome) {
    round = advanceTo(round, round.elapsed + pause).round;
    round = applyInput(round, { type: 'press', action: 'hard-drop' }).round;
  }
  return writeReplay(round);
}

describe('the example server of a challenge', () => {
  const visit = useBrowser();
  const server = useChallengeServer();

  const get = (path) => fetch(server.url + path).then((response) => response.json());
  const rows = (week = WEEK) => get(`scores?challenge=${week}&rules=modern&mode=ultra`);
  const names = async () => (await rows()).map(({ name }) => name);
  const send = (body, week = WEEK) => fetch(`${server.url}scores?challenge=${week}`, { method: 'PUT', body });

  /** Gives the server's problem, or `stored`. */
  async function put(name, replay, fields, week) {
    const score = { id: `id-of-${name}`, secret: `secret-of-${name}`, name, replay, ...fields };
    const answer = await (await send(JSON.stringify(score), week)).json();
    return answer.stored ? 'stored' : answer.problem;
  }

  async function play(player, name, firstKeys) {
    await player.start();
    await player.wait(2000);
    const { next } = await player.state();
    for (const key of firstKeys) await player.press(key);
    await player.dropUntilOver();
    const { score } = await player.state();
    await player.wait(2000);
    await player.app.getByRole('textbox').fill(name);
    await player.press('Enter');
    return { next, score };
  }

  it('lets two browser profiles meet in one list, watch each other, and refuses a forged entry', async () => {
    await server.start(NOW);
    const first = await visit(server.url, { timezoneId: 'Europe/Berlin' });
    const second = await visit(server.url, { timezoneId: 'Asia/Tokyo' });
    const one = await play(first, 'Player One', []);
    const two = await play(second, '<b>Two</b>', [...Array(4).fill('ArrowLeft'), 'Space']);
    assert.deepEqual(two.next, one.next);
    const both = [
      ['<b>Two</b>', two.score],
      ['Player One', one.score],
    ];
    await eventually(async () =>
      assert.deepEqual(
        (await rows()).map(({ name, value }) => [name, value]),
        both,
      ),
    );

    await first.page.reload();
    await shows(first.app, /<b>Two<\/b>.*Player One/);
    await first.app.getByRole('button', { name: /Watch.*Two/ }).click();
    const watched = first.app.locator('tetris-replay');
    await eventually(async () => {
      await first.wait(1000);
      assert.deepEqual(await watched.evaluate(({ state }) => [state.status, state.score]), [
        'over',
        two.score,
      ]);
    });
    assert.deepEqual([first.complaints, second.complaints], [[], []]);
    assert.deepEqual(
      first.requests.filter((url) => !url.startsWith(server.url)),
      [],
    );

    await second.page.reload();
    await second.page.route('**/scores?*', (route) => {
      const postData = route
        .request()
        .postData()
        ?.replace(/"score":\d+/, '"score":999999');
      return route.continue({ postData });
    });
    await second.start();
    await second.wait(3000);
    await second.dropUntilOver();
    await second.wait(2000);
    await shows(second.app, /The server could not confirm this round/);
    assert.deepEqual(await names(), ['<b>Two</b>', 'Player One']);
  });

  it('lists only a verified replay, with its own value, once, and under the name that its sender gives', async () => {
    await server.start(NOW);
    assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
    const replay = replayOf(200);
    assert.equal(await put('Ann', replay, { value: 999_999, at: 1 }), 'stored');
    const refused = {
      mismatch: { ...replay, result: { ...replay.result, score: 999_999 } },
      'other-round': replayOf(201, { linePoints: [1000, 2000, 3000, 4000] }),
      assisted: replayOf(202, { assisted: true }),
      'too-fast': replayOf(0),
      'not-won': replayOf(203, { mode: 'sprint' }),
      'not-a-replay': null,
      copy: { ...replay, setup: { ...replay.setup, repeat: null } },
    };
    for (const [problem, forged] of Object.entries(refused)) assert.equal(await put('Bob', forged), problem);
    assert.equal(await put('Bob', replay, { id: 'id-of-Ann' }), 'not-yours');
    assert.equal(await put('Ann', replayOf(5000), { name: 'Anna' }), 'stored');
    assert.deepEqual(await rows(), [
      { id: 'id-of-Ann', name: 'Anna', value: replay.result.score, at: Date.parse(NOW) },
    ]);
    assert.deepEqual(await get(`replay?challenge=${WEEK}&id=id-of-Ann`), replay);

    for (let index = 0; index < 20; index++) await put(`No${index}`, replayOf(index ? 300 + index : 5000));
    assert.deepEqual(await names(), ['Anna', ...Array.from({ length: 19 }, (_, index) => `No${index + 1}`)]);
  });

  it('keeps its lists over a restart, and closes a week one day after its end', async () => {
    await server.start('2026-01-05T23:00Z');
    assert.equal(await put('Late', replayOf(200)), 'stored');
    assert.equal(await put('Early', replayOf(200, { seed: 'challenge:2026-W03' }), {}, '2026-W03'), 'closed');
    await server.start('2026-01-06T01:00Z');
    assert.equal(await put('Later', replayOf(201)), 'closed');
    assert.equal(await put('Late', null, { name: 'Named' }), 'stored');
    assert.deepEqual([await names(), await rows('2026-W02')], [['Named'], []]);
  });

  it('refuses a bad request, serves no other file, and claims nothing that it could not write', async () => {
    await server.start(NOW);
    const statusOf = async (body) => (await send(body)).status;
    assert.deepEqual(
      [await statusOf('{'), await statusOf('null'), await statusOf(' '.repeat(1_010_001))],
      [400, 400, 413],
    );
    assert.equal(await put('Ann', replayOf(200), { name: 'x'.repeat(385) }), 'malformed');

    const blocker = join(server.folder, `challenge-scores/scores-${WEEK}.json.new`);
    mkdirSync(blocker, { recursive: true });
    assert.equal(await put('Ann', replayOf(200)), 'server-error');
    await eventually(() => assert.match(server.errors, /EISDIR|EPERM/));
    rmSync(blocker, { recursive: true });
    assert.equal(await put('Ann', replayOf(200)), 'stored');

    const [file] = readdirSync(join(server.folder, 'challenge-scores'));
    assert.deepEqual(await get(`challenge-scores/${file}`), { problem: 'not-found' });
    assert.deepEqual(await rows('/../../package'), []);
  });
});
