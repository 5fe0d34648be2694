import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bundle } from '../../scripts/build/bundle.js';
import { ENTRIES } from '../../scripts/package/entries.js';
import { assertShown } from './shown.js';
import { dist, useSite } from './site.js';

const GERMAN = readFileSync('xliff/de.xlf', 'utf8');
const IDS = [...GERMAN.matchAll(/<trans-unit id="(.*?)"/g)].map(([, id]) => id);

/** The ids that minified code asks for, and those whose German it has. */
function messagesIn(code) {
  const idsFor = (pattern) => {
    const found = new Set([...code.matchAll(pattern)].map(([, id]) => id));
    return IDS.filter((id) => found.has(id));
  };
  return { used: idsFor(/\{id:["`]([\w.-]+)["`]\}/g), german: idsFor(/"([\w.-]+)":[`"[]/g) };
}

const xliff = (lang, units) =>
  `<xliff version="1.2"><file target-language="${lang}"><body>${units.join('')}</body></file></xliff>`;
const unit = (id, text) =>
  `<trans-unit id="${id}"><source>Text</source><target>${text}</target></trans-unit>`;
const REWORDED = GERMAN.replaceAll('<target>', '<target>Nun ').match(/<trans-unit[^]*?<\/trans-unit>/g);

describe('the messages of an entry', async () => {
  const files = {};
  for (const name of ['game', 'score', 'saves']) files[`${name}.js`] = (await bundle([ENTRIES[name]])).code;

  for (const [name, code, others] of [
    [
      'tetris.js',
      readFileSync(join(dist, 'tetris.js'), 'utf8'),
      /^(arena|cli|emmet|lab|programming|studio)\./,
    ],
    ['emmet.js', readFileSync(join(dist, 'emmet.js'), 'utf8'), /^(arena|cli|lesson|say|studio)\./],
    ['tetris-elements/score', files['score.js'], /^(app|arena|emmet|lesson|saves|settings|studio)\./],
  ]) {
    it(`${name} has the German of all that it shows, and none of other elements`, () => {
      const { used, german } = messagesIn(code);
      assert.ok(used.length > 5);
      assert.deepEqual(
        used.filter((id) => !german.includes(id)),
        [],
      );
      assert.deepEqual(
        german.filter((id) => others.test(id)),
        [],
      );
    });
  }

  const open = useSite({
    ...files,
    'copy.xlf': xliff('de', REWORDED),
    'reworded.xlf': xliff(
      'de',
      REWORDED.filter(
        (text) => !/id="(arena|cli|course|emmet|lab|lesson|programming|say|studio)\./.test(text),
      ),
    ),
    // The first has lost its placeholder.
    'saves.xlf': xliff('fr', [unit('saves.failed', 'Échec.'), unit('saves.save', 'Enregistrer')]),
  });

  /** Opens a page whose game reads its language file before the save button is imported. */
  async function gameWith(attributes) {
    const player = await open(`<tetris-game ${attributes}><tetris-saves></tetris-saves></tetris-game>`);
    await player.page.evaluate(async () => {
      await import('./game.js');
      const game = document.querySelector('tetris-game');
      // A file that is read changes the state, and one that is refused raises an error.
      await game.updateComplete;
      if (game.translations) {
        await new Promise((resolve) => {
          for (const type of ['tetris-state', 'tetris-error']) game.addEventListener(type, resolve);
        });
      }
      await import('./saves.js');
      game.send({ type: 'start' });
    });
    return player;
  }
  const button = ({ page }, name) => page.getByRole('button', { name, exact: true });

  it('show in German in a part that was bundled apart from its game', async () => {
    await assertShown(button(await gameWith(''), 'Speichern'));
  });

  it('come from a language file that was read before the part was imported, unless a placeholder is lost', async () => {
    const player = await gameWith('lang="fr" translations="saves.xlf"');
    await player.page.evaluate(() =>
      document.addEventListener('tetris-save', (event) => event.detail.respondWith(Promise.reject()), true),
    );
    await button(player, 'Enregistrer').click();
    await assertShown(player.page.getByText(/^Nicht gespeichert\./).first());
    assert.deepEqual(player.complaints, []);
  });

  it('may all be reworded, but not by a whole copy of the German file', async () => {
    await assertShown(button(await gameWith('translations="reworded.xlf"'), 'Nun Speichern'));
    const refused = await gameWith('translations="copy.xlf"');
    await assertShown(button(refused, 'Speichern'));
    assert.match(refused.complaints.join(), /target-language is still de/);
  });
});
