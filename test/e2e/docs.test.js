import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { examplesIn, pagesIn } from './docs-pages.js';
import { PROMISES } from './docs-promises.js';
import { RUNNERS } from './docs-runners.js';
import { useBrowser } from './player.js';
import { serveBuild } from './site.js';

// docs-text.test.js checks the command lines.
const examples = pagesIn()
  .flatMap(examplesIn)
  .filter(({ language }) => language !== 'sh');

describe("the manual's examples", () => {
  const visit = useBrowser();
  const served = {};
  let site;
  before(async () => {
    site = await serveBuild(served);
  });
  after(() => site.close());

  async function open({ html, script, files = {} }) {
    Object.assign(served, { 'example.html': html, 'example.js': script });
    const player = await visit('about:blank');
    for (const [name, body] of Object.entries(files)) {
      await player.page.route(site.url + name, (route) => route.fulfill({ body }));
    }
    await player.page.goto(`${site.url}example.html`);
    return player;
  }

  for (const example of examples) {
    it(`keep their promise: ${example.name}`, async () => {
      assert.ok(
        PROMISES[example.name],
        'Nothing tries this example. Say in test/e2e/promises/ what it promises.',
      );
      await PROMISES[example.name](example, open);
    });
  }

  it('each have one promise, and each promise has its example', () => {
    assert.deepEqual(examples.map(({ name }) => name).sort(), Object.keys(PROMISES).sort());
  });

  it('stand beside tables that name every attribute, field of the state, setting and theme property', async () => {
    const { app } = await open(RUNNERS.html('<tetris-app></tetris-app>'));
    const names = await app.evaluate(({ constructor, shadowRoot, state }) => ({
      'docs/app/protocol.md': [...Object.keys(state), ...Object.keys(state.settings)],
      'docs/elements': [
        ...constructor.observedAttributes.filter((name) => name !== 'id'),
        ...[constructor, shadowRoot.querySelector('tetris-board').constructor]
          .flatMap(({ elementStyles }) => elementStyles)
          .flatMap(({ cssText }) => cssText.match(/--tetris-[\w-]+/g) ?? []),
      ],
    }));
    for (const [path, wanted] of Object.entries(names)) {
      const tables = pagesIn()
        .filter((page) => page.startsWith(join(path)))
        .map((page) => readFileSync(page, 'utf8'))
        .join('\n')
        .match(/^\|.*/gm)
        .join();
      assert.ok(wanted.length > 20);
      assert.deepEqual(
        [...new Set(wanted)].filter((name) => !tables.includes(`\`${name}\``)),
        [],
      );
    }
  });
});
