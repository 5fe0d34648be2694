// names.json holds the public names of the latest release. add-names.js adds all but the `files` to it.
// Only a name that no page of the manual has shown may be taken out.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { dist, fileUrl } from '../e2e/site.js';
import { declaredExports } from './exports.js';
import { messagesOf, placeholdersIn } from './messages.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const released = readJson('test/release/names.json');

/** The ids of released messages that are no longer shown. They must not be used again. */
const RETIRED_MESSAGES = [
  'arena.code',
  'arena.file.empty',
  'arena.file.not-javascript',
  'arena.file.too-large',
  'arena.file.unreadable',
  'arena.primer',
  'arena.primer.measures',
  'arena.primer.placement',
  'arena.primer.placements',
  'arena.primer.view',
  'cli.empty-folder',
  'cli.help.ending',
  'cli.help.usage',
  'cli.large',
  'cli.try-help',
  'scores.unranked',
  'studio.add.course',
  'studio.add.course.use',
  'studio.concern.flawed',
  'studio.flaw.text',
  'studio.left-out.other-lesson',
  'studio.mark.no-replay',
  'studio.mark.no-replay.text',
  'studio.page.no-script',
  'studio.ranking.rule',
  'studio.replace.heading',
  'studio.replace.text',
  'studio.results.clear.text',
  'studio.results.invite.text',
  'studio.results.no-lesson',
  'studio.results.no-lesson.text',
  'studio.results.too-many',
  'studio.results.waiting',
  'studio.sheet.result',
  'studio.way.file.text',
];

function assertKept(names, present, what) {
  const missing = names.split(' ').filter((name) => name && !present.includes(name));
  assert.deepEqual(missing, [], `${what} has lost ${missing.join(', ')}`);
}

describe('what was released', () => {
  it('is in the build, under the same file names', () => {
    const files = released.files.split(' ').filter((file) => existsSync(join(dist, file)));
    assertKept(released.files, files, 'The build');
  });

  it('is exported by the same entries, as values and as types', async () => {
    const declared = declaredExports(dist, Object.keys(released.exports));
    for (const [entry, { values, types }] of Object.entries(released.exports)) {
      assertKept(values, Object.keys(await import(fileUrl(`lib/${entry}.js`))), `${entry}.js`);
      assertKept(`${values} ${types}`, declared[entry], `${entry}.d.ts`);
    }
  });

  it('is in the manifest, tag by tag', () => {
    const elements = readJson('custom-elements.json').modules.flatMap((module) => module.declarations);
    for (const [tag, { manifest }] of Object.entries(released.elements)) {
      const element = elements.find(({ tagName }) => tagName === tag);
      for (const [kind, names] of Object.entries(manifest)) {
        const present = element?.[kind].map(({ name }) => name || '(default)') ?? [];
        assertKept(names, present, `<${tag}>, among its ${kind},`);
      }
    }
  });

  it('has the same message ids, each with as many placeholders as a language file expects', () => {
    const messages = [...messagesOf('xliff/de.xlf')];
    const present = new Map(messages.map(([id, { source }]) => [id, placeholdersIn(source).length]));
    for (const [id, placeholders] of Object.entries(released.placeholdersByMessage)) {
      assert.equal(present.get(id), RETIRED_MESSAGES.includes(id) ? undefined : placeholders, id);
    }
  });
});
