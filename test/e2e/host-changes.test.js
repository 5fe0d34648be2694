import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { CLASSIC, MODULE, serveBuild, useSite } from './site.js';
import { tour } from './tour.js';

const EMMET = '<script type="module" src="emmet.js"></script>';

describe('a host that replaces built-ins, as Prototype does', () => {
  // PROTOTYPE names a copy of the real library, to run these tests against it.
  const open = useSite({
    'prototype.js': readFileSync(process.env.PROTOTYPE ?? 'test/e2e/host-prototype.js'),
  });
  const HOST = '<script src="prototype.js"></script>';

  it('shows every screen of the app, and saves', async () => {
    const player = await open(`${HOST}${CLASSIC}<tetris-app></tetris-app>`);
    await tour(player);
    assert.deepEqual(player.complaints, []);
  });

  for (const mode of ['dig', 'versus']) {
    it(`plays ${mode} to its end, with music`, async () => {
      const player = await open(`${HOST}${MODULE}<tetris-app rules="modern" mode="${mode}"></tetris-app>`);
      await player.app.evaluate((app) => app.send({ type: 'configure', settings: { muted: false } }));
      await player.start();
      await player.wait(3000);
      await player.dropUntilOver();
      assert.deepEqual(player.complaints, []);
    });
  }

  it('solves a lesson’s task, and keeps that', async () => {
    const task =
      '<tetris-task rules="modern" label="Lücke" start-board="XXX....XXX" queue="I" goal-lines="1"></tetris-task>';
    const visitor = await open(`${HOST}${CLASSIC}<tetris-lesson>${task}</tetris-lesson>`);
    const player = visitor.at(visitor.page.locator('tetris-lesson'));
    await player.start();
    await player.press('Space');
    await player.wait(2000);
    assert.equal((await player.state()).outcome.won, true);
    await player.page.reload();
    await assertShown(player.app.getByText('1/1'));
    assert.deepEqual(player.complaints, []);
  });

  it('plays the Emmet game', async () => {
    const { page, complaints } = await open(
      `${HOST}${EMMET}<emmet-game tasks='["ul>li*2", "p"]'></emmet-game>`,
    );
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    for (const answer of ['ul>li*2', 'p']) {
      await page.getByRole('textbox').fill(answer);
      await page.keyboard.press('Enter');
      await page.clock.runFor(2000);
    }
    assert.equal(await page.locator('emmet-game').evaluate(({ state }) => state.solved), 2);
    assert.deepEqual(complaints, []);
  });
});

describe('a browser that darkens pages by force', () => {
  const visit = useBrowser();
  const app = (theme) => `<tetris-app theme="${theme}" rules="modern" start-board="IOTSZJL..."></tetris-app>`;
  let site;
  before(async () => {
    site = await serveBuild({
      'games.html': `<!doctype html>${MODULE}${EMMET}<body style="background: #000">
        ${app('bib')}${app('retro')}<tetris-lesson></tetris-lesson><emmet-game></emmet-game>`,
    });
  });
  after(() => site.close());

  /** Opens a page with and without that mode. `shotOf` takes the screenshot. */
  async function assertUnchanged(path, shotOf) {
    const shots = [];
    for (const enabled of [false, true]) {
      // The mode comes with a dark system. On a light one, Chromium lets no page opt out.
      const { page } = await visit('about:blank', { colorScheme: 'dark', reducedMotion: 'reduce' });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setAutoDarkModeOverride', { enabled });
      await page.goto(site.url + path);
      shots.push(await shotOf(page));
    }
    assert.ok(shots[0].equals(shots[1]), 'The colours have changed.');
  }

  it('changes no colour of the games', () =>
    assertUnchanged('games.html', async (page) => {
      await assertShown(page.locator('emmet-game').getByRole('heading', { name: 'High scores' }));
      await assertShown(page.locator('tetris-lesson').getByRole('button', { name: 'Start', exact: true }));
      return page.screenshot({ fullPage: true });
    }));

  it('changes no colour of the studio’s pieces', () =>
    assertUnchanged('studio.html', async (page) => {
      await page.getByRole('button', { name: 'Copy the Tetris course' }).click();
      return page.locator('button .blocks:has(.O)').first().screenshot();
    }));
});

describe('a page that names no encoding', () => {
  const visit = useBrowser();
  const lesson = JSON.stringify({
    ...JSON.parse(readFileSync('packages/core/formats/test/lesson-v1.json', 'utf8')),
    label: 'Übung für Zoë',
  });
  const pageWith = (
    script,
  ) => `<!doctype html><html lang="de"><link rel="icon" href="data:,">${script}${EMMET}
    <tetris-app></tetris-app><tetris-app lang="fr" translations="fr.xlf"></tetris-app><emmet-game></emmet-game>`;
  let site;
  before(async () => {
    site = await serveBuild({
      'module.html': pageWith(MODULE),
      'classic.html': pageWith(CLASSIC),
      'fr.xlf': readFileSync('xliff/fr.xlf'),
      'lessons.html': `${pageWith(CLASSIC)}<tetris-lesson id="right" src="utf-8.json"></tetris-lesson>
        <tetris-lesson id="wrong" src="windows-1252.json"></tetris-lesson>`,
      'utf-8.json': lesson,
      'windows-1252.json': Buffer.from(lesson, 'latin1'),
    });
  });
  after(() => site.close());

  it('shows a lesson file in UTF-8, and refuses one in Windows-1252 with the cause', async () => {
    const { page } = await visit(`${site.url}lessons.html`);
    await assertShown(page.locator('#right').getByText('Übung für Zoë').first());
    await assertShown(page.locator('#wrong').getByText('Bitte als UTF-8 speichern.').first());
  });

  for (const name of ['module.html', 'classic.html']) {
    it(`shows right umlauts and accents in ${name}`, async () => {
      const { page } = await visit(site.url + name);
      assert.notEqual(await page.evaluate('document.characterSet'), 'UTF-8');
      await assertShown(page.getByRole('button', { name: 'Réglages', exact: true }));
      for (const tag of ['tetris-app', 'emmet-game']) {
        const game = page.locator(tag).first();
        await game.getByRole('button', { name: 'Spielregeln' }).click();
        await assertShown(game.getByText(/[äöü]/).filter({ visible: true }).first());
        assert.equal(await game.getByText(/Ã|â€|\ufffd/).count(), 0);
        assert.doesNotMatch(await game.ariaSnapshot(), /Ã|â€|\ufffd/);
        await game.getByRole('button', { name: 'Schließen' }).last().click();
      }
    });
  }
});
