// What the example of translate/translating.md promises, in both languages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shows } from '../docs-checks.js';
import { RUNNERS } from '../docs-runners.js';
import { send, visited } from '../docs-stage.js';
import { dist } from '../site.js';

async function offersBothLanguages({ code }, open) {
  const files = {
    'uk.xlf': readFileSync(join(dist, 'templates/tetris.xlf'), 'utf8')
      .replace('target-language=""', 'target-language="uk"')
      .replace(/id="menu.settings".*?<target>/s, '$&Налаштування'),
    'fr.xlf': readFileSync('xliff/fr.xlf', 'utf8'),
  };
  const player = await visited(open, { ...RUNNERS.html(code), files });
  await shows(player.app, /Налаштування/);
  await shows(player.app, /Spielregeln/);
  await send(player, { type: 'configure', settings: { lang: 'fr' } });
  await shows(player.app, /Règles/);
  assert.match(player.complaints.join('\n'), /^<tetris-app>: uk.xlf \(uk\): Texts translated: 1 of .*$/);
}

export const PROMISES = {
  'translate/translating.md#add-a-language html': offersBothLanguages,
  'de/translate/translating.md#eine-sprache-hinzufügen html': offersBothLanguages,
};
