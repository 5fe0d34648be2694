import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { useBrowser } from './player.js';
import { dist } from './site.js';

const onlyLinux = { skip: process.platform !== 'linux' };

/** A new user, whose desktop has a German name, with a copy of the desktop folder under that name. */
function newUser(test, folderName) {
  const home = mkdtempSync(join(tmpdir(), 'tetris-home-'));
  test.after(() => rmSync(home, { recursive: true }));
  const [bin, folder] = [join(home, 'bin'), join(home, folderName)];
  mkdirSync(bin);
  writeFileSync(join(bin, 'xdg-user-dir'), '#!/bin/sh\necho "$HOME/Schreibtisch"', { mode: 0o755 });
  writeFileSync(join(bin, 'xdg-open'), '#!/bin/sh\nprintf %s "$1"', { mode: 0o755 });
  cpSync(join(dist, 'desktop'), folder, { recursive: true });
  const options = { cwd: home, env: { HOME: home, PATH: `${bin}:/usr/bin:/bin` }, encoding: 'utf8' };
  return { home, folder, options, script: join(folder, 'icon-linux.sh') };
}

/** A desktop entry's value, without its escapes. */
const valueOf = (key, entry) => new RegExp(`^${key}=(.*)`, 'm').exec(entry)[1].replaceAll('\\\\', '\\');

describe('the desktop folder', () => {
  const visit = useBrowser();

  for (const name of ['Spiele für Jörg', `50% "Spaß" & $mehr's \\ \``]) {
    it(`LF100: on Linux, the icon opens the game in the folder ${name}`, onlyLinux, async (test) => {
      const { home, folder, options, script } = newUser(test, name);
      execFileSync(script, options);
      const path = join(home, 'Schreibtisch/tetris-elements.desktop');
      const entry = readFileSync(path, 'utf8');
      assert.ok(statSync(path).mode & 0o100, 'a desktop starts only an executable entry');
      assert.equal(
        readFileSync(join(home, '.local/share/applications/tetris-elements.desktop'), 'utf8'),
        entry,
      );
      assert.equal(readFileSync(valueOf('Icon', entry), 'latin1').slice(1, 4), 'PNG');

      // Within double quotes, an entry's command follows the rules of the shell.
      const opened = execFileSync('sh', ['-c', valueOf('Exec', entry).replaceAll('%%', '%')], options);
      assert.equal(opened, join(folder, 'tetris.html'));
      await (await visit(pathToFileURL(opened).href)).start();
    });
  }

  it('says so when tetris.html is not beside the script', onlyLinux, (test) => {
    const { folder, options, script } = newUser(test, 'Tetris');
    rmSync(join(folder, 'tetris.html'));
    const { status, stderr } = spawnSync(script, options);
    assert.equal(status, 1);
    assert.match(stderr, /tetris.html fehlt/);
  });

  it('LF100: has an icon for Windows, and a script in the ASCII and line ends that cmd.exe needs', async () => {
    const { page } = await visit(pathToFileURL(join(dist, 'desktop/tetris.ico')).href);
    assert.equal(await page.locator('img').evaluate((image) => image.naturalWidth), 256);
    assert.match(readFileSync(join(dist, 'desktop/icon-windows.cmd'), 'utf8'), /^([ -~]*\r\n)+$/);
  });

  it('carries the licences of the libraries in the game', () => {
    const licences = readFileSync(join(dist, 'desktop/LICENSES.txt'), 'utf8');
    for (const name of ['tetris-elements', 'lit-html', 'dexie', 'valibot']) {
      assert.match(licences, new RegExp(`^${name} \\d`, 'm'));
    }
  });
});
