// A page's own sounds as real files: from its server, from another one, and from the disk.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tone } from '../../packages/elements/sound/test/tone.js';
import { eventually } from './eventually.js';
import { useBrowser } from './player.js';
import { dist } from './site.js';

const FILES = {
  'tetris.js': readFileSync(join(dist, 'tetris.classic.js')),
  '500.wav': tone(500, 2),
  '1000.ogg': readFileSync('packages/elements/sound/test/1000-hertz.ogg'),
};

/** Runs in the page. It notes the errors and the audio elements, and listens to what Web Audio puts out. */
function listen() {
  window.errors = [];
  addEventListener('tetris-error', ({ detail }) => window.errors.push(detail.message));
  window.elements = [];
  window.Audio = class extends Audio {
    constructor() {
      super();
      window.elements.push(this);
    }
  };
  window.AudioContext = class extends AudioContext {
    get destination() {
      if (!window.output) (window.output = this.createAnalyser()).connect(super.destination);
      return window.output;
    }
  };
  window.heard = () => {
    const samples = new Float32Array(2048);
    window.output.getFloatTimeDomainData(samples);
    const waves = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
    const hertz = (waves * window.output.context.sampleRate) / samples.length;
    return { hertz: Math.round(hertz / 100) * 100, peak: Math.round(Math.max(...samples) * 20) / 20 };
  };
}

const pageWith = (sounds, tag = 'tetris-app') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><script>(${listen})()</script>
  <script src="tetris.js"></script><${tag} sounds='${JSON.stringify(sounds)}'></${tag}>`;

/** It has no byte ranges and no CORS, never answers for `hangs`, and stops halfway through `stalls`. */
function answer({ url }, response) {
  const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
  const name = pathname.slice(1);
  const { sounds, tag, policy } = Object.fromEntries(searchParams);
  if (name === 'page') {
    const headers = { 'content-type': 'text/html', 'content-security-policy': policy ?? '' };
    response.writeHead(200, headers).end(pageWith(JSON.parse(sounds), tag));
  } else if (name === 'stalls') response.write(FILES['500.wav'].subarray(0, 100));
  else if (name !== 'hangs') response.writeHead(name in FILES ? 200 : 404).end(FILES[name]);
}

describe('a page’s own sounds', () => {
  const visit = useBrowser();
  const servers = [createServer(answer), createServer(answer)];
  const urlOf = (server) => `http://127.0.0.1:${server.address().port}/`;
  before(() => Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening'))));
  after(() => servers.forEach((server) => server.close().closeAllConnections()));

  const configure = ({ app }, settings) =>
    app.evaluate((game, values) => game.send({ type: 'configure', settings: values }), settings);
  const open = (sounds, options) =>
    visit(`${urlOf(servers[0])}page?${new URLSearchParams({ sounds: JSON.stringify(sounds), ...options })}`);
  const hears = ({ page }, sound) =>
    eventually(async () => assert.deepEqual(await page.evaluate('heard()'), sound));
  const hearsOurMusic = ({ page }) => eventually(async () => assert.ok(await page.evaluate('heard().peak')));
  const errorsOf = ({ page }, count) =>
    eventually(async () => {
      const errors = await page.evaluate('errors');
      assert.equal(errors.length, count);
      return errors.sort().join('\n');
    });

  it('are heard at the player’s volumes, the music in a loop, and are fetched only at the start', async () => {
    const player = await open({ music: '1000.ogg', move: '500.wav' });
    await configure(player, { musicVolume: 100, effectsVolume: 100, countdown: false });
    assert.doesNotMatch(player.requests.slice(1).join(), /wav|ogg/);
    await player.start();
    await hears(player, { hertz: 1000, peak: 0.4 });
    await player.page.evaluate(() => new Promise((looped) => (window.elements[0].onseeked = () => looped())));
    await configure(player, { musicVolume: 40 });
    await hears(player, { hertz: 1000, peak: 0.1 });
    await configure(player, { musicVolume: 0 });
    await player.press('ArrowLeft');
    await hears(player, { hertz: 500, peak: 0.45 });

    await player.app.evaluate((app) => (app.sounds = { music: '500.wav' }));
    await configure(player, { musicVolume: 100, effectsVolume: 0 });
    await hears(player, { hertz: 500, peak: 0.35 });
    await player.app.evaluate((app) => (app.sounds = { music: '1000.ogg' }));
    await hears(player, { hertz: 1000, peak: 0.4 });
    await errorsOf(player, 0);
  });

  it('play in a lesson', async () => {
    const visitor = await open({ music: '1000.ogg' }, { tag: 'tetris-lesson' });
    const player = visitor.at(visitor.page.locator('tetris-lesson'));
    await configure(player, { musicVolume: 100, effectsVolume: 0 });
    await player.start();
    await hears(player, { hertz: 1000, peak: 0.4 });
  });

  it('fall back to ours if they are missing, hang, or are on a server without CORS', async () => {
    const foreign = `${urlOf(servers[1])}500.wav`;
    const player = await open({
      music: foreign,
      hold: foreign,
      lock: 'missing',
      move: 'hangs',
      turn: 'stalls',
    });
    await configure(player, { musicVolume: 100 });
    await player.start();
    assert.match(await errorsOf(player, 3), /"hold".*CORS.*\n.*"lock".*status 404.*\n.*"music".*CORS/);
    await player.wait(10_000);
    assert.match(await errorsOf(player, 5), /"move".*within 10 seconds[^]*"turn".*within 10 seconds/);

    await player.app.evaluate((app) => (app.sounds = { music: 'hangs' }));
    await hears(player, { hertz: 0, peak: 0 });
    await player.wait(10_000);
    assert.match(await errorsOf(player, 6), /"music".*hangs has not arrived/);
    await hearsOurMusic(player);
  });

  it('fall back to ours if a content policy blocks them', async () => {
    const policy = "media-src 'none'; connect-src 'none'";
    const player = await open({ music: '1000.ogg', move: '500.wav' }, { policy });
    await configure(player, { musicVolume: 100, effectsVolume: 50 });
    await player.start();
    assert.match(await errorsOf(player, 2), /"move".*connect-src.*\n.*"music".*media-src/);
    await hearsOurMusic(player);
  });

  it('play on a page that is opened from the disk', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'sounds-'));
    test.after(() => rmSync(folder, { recursive: true }));
    for (const [name, bytes] of Object.entries(FILES)) writeFileSync(join(folder, name), bytes);
    copyFileSync('demo/public/sounds/music.mp3', join(folder, 'my music.mp3'));
    const sounds = { music: 'my music.mp3', move: '500.wav', lock: 'missing.wav', won: 'my music.mp3' };
    writeFileSync(join(folder, 'page.html'), pageWith(sounds));
    const player = await visit(pathToFileURL(join(folder, 'page.html')).href);
    await configure(player, { musicVolume: 50, effectsVolume: 100, countdown: false });
    await player.start();
    assert.match(await errorsOf(player, 2), /"lock".*cannot be played.*\n.*"won".*longer than/);

    const playing = () =>
      player.page.evaluate(() =>
        window.elements
          .filter(({ paused, currentTime }) => !paused && currentTime > 0)
          .map(({ src, volume }) => `${src.slice(-3)} ${volume.toFixed(2)}`),
      );
    await eventually(async () => {
      if ((await playing()).length < 2)
        for (const key of ['ArrowLeft', 'ArrowRight']) await player.press(key);
      assert.deepEqual(await playing(), ['wav 0.85', 'mp3 0.25']);
    });
    await player.button('Turn sound off').click();
    await eventually(async () => assert.deepEqual(await playing(), []));
  });
});
