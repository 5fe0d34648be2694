import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Catalog } from './catalog.js';
import { coverageOf } from './coverage.js';
import { german } from './german.js';

const coverage = (lang: string, catalog: Catalog, tag = 'tetris-app') =>
  coverageOf(lang, new Map([[lang, catalog]]), tag);

describe('the coverage of a language', () => {
  it('counts only what the element can show, and only with the right placeholders', () => {
    const catalog = {
      'action.hold': 'a',
      'lesson.next': 'b',
      'bot.stalled': 'c',
      'app.gone': 'd',
      'entry.place': 'e',
    };
    assert.equal(coverage('fr', catalog).translated, 1);
    assert.equal(coverage('fr', catalog, 'tetris-lesson').translated, 2);
    assert.deepEqual(coverage('fr', german).missing, []);
  });

  it('counts a plural message once, when it has the forms of the language', () => {
    for (const [lang, forms, missing] of [
      ['ja', 'other', ''],
      ['fr', 'one other', ''],
      ['fr', 'other', 'one'],
      ['uk', 'one other', 'few'],
      ['uk', 'one few other', ''],
      ['uk', 'one few many', ''],
      ['ar', 'zero one two few other', 'many'],
    ] as const) {
      const catalog = Object.fromEntries(forms.split(' ').map((form) => [`rules.rows.${form}`, [0, ' x']]));
      const result = coverage(lang, catalog);
      const gaps = result.missing.filter((id) => id.startsWith('rules.rows.'));
      assert.deepEqual([result.translated, gaps], missing ? [0, [`rules.rows.${missing}`]] : [1, []], lang);
      assert.equal(result.total, coverage('fr', {}).total);
    }
  });

  it('includes what a regional variant gets from its language', () => {
    const catalogs = new Map<string, Catalog>([
      ['fr', { 'action.hold': 'a' }],
      ['fr-CA', { 'action.hint': 'b' }],
      ['es', { 'action.left': 'c' }],
    ]);
    assert.equal(coverageOf('fr-CA', catalogs, 'tetris-app').translated, 2);
  });
});
