// The manual and the manifest leave nothing public out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { ENTRIES } from '../../scripts/package/entries.js';
import { gapsIn } from '../../scripts/reference/gaps.js';
import { codeSpansIn, pagesIn } from '../e2e/docs-pages.js';
import { dist } from '../e2e/site.js';
import { declaredExports } from './exports.js';

/** These pages also name what is internal, or what is gone. */
const NOT_FOR_USERS = ['CHANGELOG.md', 'architecture.md'];

describe('the manual', () => {
  it('names each exported value and type, on a page that also names an entry that has it', () => {
    const exported = Object.entries(declaredExports(dist, Object.keys(ENTRIES)));
    const pages = pagesIn()
      .filter((page) => !NOT_FOR_USERS.includes(basename(page)))
      .map(
        (page) => new Set(codeSpansIn(page).flatMap((code) => code.match(/tetris-elements\S*|\w+/g) ?? [])),
      );
    const documented = exported.flatMap(([entry, names]) => {
      const specifier = entry === 'index' ? 'tetris-elements' : `tetris-elements/${entry}`;
      return names.filter((name) => pages.some((words) => words.has(specifier) && words.has(name)));
    });
    assert.ok(documented.includes('GameState') && documented.includes('startRound'));
    const missing = exported.flatMap(([entry, names]) =>
      names.filter((name) => !documented.includes(name)).map((name) => `${name} of ${entry}`),
    );
    assert.deepEqual(missing, [], 'Describe each in docs/app/exports.md, or do not export it.');
  });
});

describe('the generator of the manifest', () => {
  /** The gaps after a change to the first element. */
  function gapsAfter(change) {
    const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    change(manifest.modules[0].declarations[0]);
    return gapsIn(manifest).join('\n');
  }

  it('finds no gap in ours', () => {
    assert.equal(
      gapsAfter(() => {}),
      '',
    );
  });

  it('refuses an entry that is empty or points elsewhere', () => {
    const describedAs = (description) =>
      gapsAfter(({ cssParts }) => Object.assign(cssParts[0], { description }));
    for (const empty of [undefined, ' ', '`base`.'])
      assert.match(describedAs(empty), /"base".*no description/);
    for (const pointer of ['As on `<tetris-game>`.', 'The bag, as on a game.', 'See the board.', 'The same.'])
      assert.match(describedAs(pointer), /"base".*points elsewhere/);
  });

  it('refuses a missing type, default or example', () => {
    assert.match(
      gapsAfter(({ attributes }) => delete attributes[0].type),
      /"for".*no type/,
    );
    assert.match(
      gapsAfter(({ members }) => delete members[0].default),
      /"for".*no default/,
    );
    assert.match(
      gapsAfter(({ demos }) => demos.pop()),
      /no example/,
    );
  });
});
