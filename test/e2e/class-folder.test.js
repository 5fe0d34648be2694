import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { useBrowser } from './player.js';
import { assertShown } from './shown.js';
import { fileUrl, serveBuild } from './site.js';

const bot = (comment) => `// ${comment}\nexport default ({ placements }) => placements[0];\n`;

describe('a class’s folder on disk', () => {
  const visit = useBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'tetris-class-'));
  let site;
  before(async () => {
    site = await serveBuild();
    const files = {
      'Müller/bot.js': bot('first'),
      'Öztürk/Abgabe.zip': zipSync({ 'bot.js': strToU8(bot('second')) }),
      'Weiß/bot.js': Buffer.from(bot('Grüße'), 'latin1'),
    };
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)));
      writeFileSync(join(folder, path), content);
    }
  });
  after(async () => {
    rmSync(folder, { recursive: true });
    await site.close();
  });

  async function arenaAt(url) {
    const { page } = await visit(`${url}#arena`, { locale: 'en' });
    await assertShown(page.getByRole('button', { name: 'Add a folder' }));
    return page;
  }

  async function drop(page) {
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }

  async function assertRead(page) {
    await assertShown(page.getByText('Save it as UTF-8.'));
    const shown = await page.locator('tetris-studio-arena').ariaSnapshot();
    for (const pupil of ['Müller', 'Öztürk']) assert.match(shown, new RegExp(`button "${pupil}`));
  }

  it('can be dropped on a studio that was opened by a double click', async () => {
    const page = await arenaAt(fileUrl('studio.html'));
    await drop(page);
    await assertRead(page);
  });

  it('can be dropped in a browser that has no handles for files, as Firefox and Safari', async () => {
    const page = await arenaAt(`${site.url}studio.html`);
    await page.evaluate(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
    await drop(page);
    await assertRead(page);
  });

  it('can be picked', async () => {
    const page = await arenaAt(fileUrl('studio.html'));
    const [picker] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Add a folder' }).click(),
    ]);
    await picker.setFiles(folder);
    await assertRead(page);
  });
});
