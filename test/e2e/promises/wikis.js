// What the examples for wikis promise. dokuwiki.test.js tries those for DokuWiki in the real program.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageOf, SCRIPT } from '../docs-runners.js';
import { visited } from '../docs-stage.js';
import { dist } from '../site.js';
import { assertShown } from '../shown.js';

const LOADER = '<script src="tetris-loader.js"></script>';
const DIV = '<div class="tetris" data-mode="sprint" data-challenge="KW 3">Tetris</div>';

/** The page has no other script than the example and what `serve` adds to it. */
const loads =
  (serve, wanted = ['sprint', 'KW 3']) =>
  async ({ code }, open) => {
    const { markup, script } = serve(code);
    // The manual's folder /tetris/ lies below the test site's own.
    const local = (text) => text?.replace('/tetris/', 'tetris/');
    const files = Object.fromEntries(
      ['tetris-loader.js', 'tetris.classic.js'].map((name) => [
        `tetris/${name}?v=1`,
        readFileSync(join(dist, name)),
      ]),
    );
    const player = await open({ html: pageOf('', local(markup)), script: local(script), files });
    await player.start();
    const { mode, challenge } = await player.state();
    assert.deepEqual([mode, challenge], wanted);
    assert.deepEqual(player.complaints, []);
  };

const editorsLine = loads((code) => ({ markup: LOADER + code }));

/** The plugin writes this div for the line. */
const dokuwikiLine = loads((code) => ({
  markup:
    LOADER + code.replace(/(\w+=)/g, 'data-$1').replace(/^<tetris(.*)>/, '<div class="tetris"$1></div>'),
}));

const MEDIAWIKI = `<script>
  mw = { loader: { load: (src) => document.head.append(Object.assign(document.createElement('script'), { src })) } };
</script>`;

const playsInFrame =
  (rulesButton) =>
  async ({ code }, open) => {
    for (const frame of [code, code.replace('<iframe', '<iframe sandbox="allow-scripts"')]) {
      const player = await visited(open, { html: pageOf('', frame) });
      await assertShown(player.button(rulesButton));
      await player.start();
      assert.equal((await player.state()).mode, 'sprint');
    }
  };

export const PROMISES = {
  'page/wikis.md#dokuwiki dokuwiki': dokuwikiLine,
  'page/wikis.md#mediawiki js': loads((script) => ({ markup: MEDIAWIKI + SCRIPT + DIV, script })),
  'page/wikis.md#mediawiki html': editorsLine,
  'page/wikis.md#moodle html': loads((code) => ({ markup: code + DIV })),
  'page/wikis.md#the-teachers-line html': editorsLine,
  'page/wikis.md#other-programs html': loads((markup) => ({ markup }), ['dig', null]),
  'page/wikis.md#a-frame html': playsInFrame('Rules'),

  'de/page/wikis.md#dokuwiki dokuwiki': dokuwikiLine,
  'de/page/wikis.md#mediawiki html': editorsLine,
  'de/page/wikis.md#moodle html': editorsLine,
  'de/page/wikis.md#andere-programme html': playsInFrame('Spielregeln'),
};
