import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { dist } from './site.js';

const read = (path) => readFileSync(path, 'utf8');
const chunks = readdirSync(join(dist, 'lib/chunks'))
  .filter((name) => name.endsWith('.js'))
  .map((name) => `lib/chunks/${name}`);

/** The source file and the line from which a text in a built script comes. */
function originOf(script, text) {
  const code = read(join(dist, script));
  const [, mapName] = /^\/\/# sourceMappingURL=(.+)$/m.exec(code);
  const map = JSON.parse(read(join(dist, dirname(script), mapName)));
  const before = code.slice(0, code.indexOf(text)).split('\n');
  const entry = new SourceMap(map).findEntry(before.length - 1, before.at(-1).length);
  const source = map.sourcesContent[map.sources.indexOf(entry.originalSource)];
  const path = entry.originalSource.replace(/^tetris-elements\//, '');
  assert.equal(source, read(path));
  return { path, line: source.split('\n')[entry.originalLine] };
}

describe('the source maps', () => {
  // The build rewrites the messages of this file, and the text stands behind several of them.
  const file = 'packages/shared/ui/src/widgets/menu-names.ts';
  const text = read(file)
    .match(/(?<=msg\(')[^']+/g)
    .at(-1);
  const id = read(file)
    .match(/(?<=id: ')[^']+/g)
    .at(-1);
  const chunk = chunks.find((name) => read(join(dist, name)).includes(`id: "${id}"`));

  for (const script of ['tetris.js', 'tetris.classic.js', 'emmet.js', chunk]) {
    it(`lead from ${script.replace(/chunks.*/, '')} to the line in the TypeScript source`, () => {
      const [found] = new RegExp(`.${text}., ?\\{ ?id: ?.${id}`).exec(read(join(dist, script)));
      const { path, line } = originOf(script, found);
      assert.equal(path, file);
      assert.ok(line.includes(`msg('${text}'`), line);
    });
  }

  it('are not asked for by the pages that hold their script', () => {
    for (const page of ['tetris.html', 'studio.html']) {
      assert.doesNotMatch(read(join(dist, page)), /sourceMappingURL=tetris/);
    }
  });
});
