// What must hold on every page of the built site.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { accessibilityFaults, PHONE, useDemo } from './demo-site.js';
import { eventually } from './eventually.js';
import { dist, fileUrl } from './site.js';

const PAGES = readdirSync(join(dist, 'site'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.html') && !path.startsWith('demo/') && path !== '404.html');

const read = (url) => readFileSync(fileURLToPath(url), 'utf8');

function leadsSomewhere(url) {
  if (url.pathname.endsWith('/')) url.pathname += 'index.html';
  const anchor = decodeURIComponent(url.hash.slice(1));
  return existsSync(fileURLToPath(url)) && (!anchor || read(url).includes(`id="${anchor}"`));
}

describe('the site', () => {
  const { openSite } = useDemo();

  it('has no dead link, anchor, image or frame', () => {
    const links = PAGES.flatMap((page) => {
      const from = new URL(fileUrl(`site/${page}`));
      return [...read(from).matchAll(/<(?:a|img|iframe)\b[^>]* (?:href|src)="([^"]+)"/g)]
        .map(([, target]) => ({ page, target, url: new URL(target, from) }))
        .filter(({ url }) => url.protocol === 'file:');
    });
    assert.ok(links.some(({ target }) => target.endsWith('.png')));
    assert.deepEqual(
      links.filter(({ url }) => !leadsSomewhere(url)).map(({ page, target }) => `${page}: ${target}`),
      [],
    );
  });

  it('has a page with a live example for each element of the manifest', () => {
    const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    for (const { tagName } of modules.flatMap(({ declarations }) => declarations)) {
      const page = read(fileUrl(`site/elements/${tagName}.html`));
      assert.match(page, new RegExp(`class="live-example"[^]*<${tagName}[\\s>]`));
    }
  });

  for (const path of PAGES) {
    it(`${path} runs its examples, passes axe and fits a phone`, async () => {
      const { page } = await openSite(path);
      await page.clock.resume();
      await page.waitForFunction(() => document.querySelector('#app').__vue_app__);
      await eventually(async () => assert.equal(await page.locator(':not(:defined)').count(), 0));
      assert.deepEqual(await accessibilityFaults(page), []);
      await page.setViewportSize(PHONE.viewport);
      await eventually(async () =>
        assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360),
      );
    });
  }
});
