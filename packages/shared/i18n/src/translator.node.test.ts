import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { str, Translator, type Catalog } from './index.js';

const ADDED = new Map<string, Catalog>([
  ['uk', { 'action.hold': 'Утримати' }],
  ['ja', {}],
  ['ar', { 'question.yes': 'نعم!' }],
  ['he', {}],
  ['pl', { 'rules.rows.few': [0, ' rzędy'], 'rules.rows.other': [0, ' rzędów'] }],
]);

const translator = (wanted: string, ...fallbacks: string[]) => new Translator(wanted, ADDED, fallbacks);
const rows = (count: number, { msg }: Translator) =>
  count === 1
    ? msg(str`${count} row`, { id: 'rules.rows.one' })
    : msg(str`${count} rows`, { id: 'rules.rows.other' });

describe('a gap in a translation', () => {
  it('shows in the next language that has the message, up to English or one that is not available', () => {
    assert.equal(rows(2, translator('uk', 'uk', 'ja', 'de-AT')), '2 Zeilen');
    assert.equal(rows(2, translator('uk', 'pl', 'de')), '2 rzędy');
    for (const languages of [['uk'], ['uk', 'en-GB', 'de'], ['uk', 'tr', 'de'], ['tr', 'de'], ['en', 'de']])
      assert.equal(rows(2, translator(...(languages as [string]))), '2 rows');
  });

  it('has the plural forms and numbers of the language that it shows in', () => {
    assert.equal(rows(21, translator('uk', 'de')), '21 Zeilen');
    assert.equal(rows(1, translator('ja', 'de')), '1 Zeile');
    assert.equal(rows(12345, translator('uk', 'de')), '12.345 Zeilen');
    assert.equal(rows(12345, translator('uk')), '12,345 rows');
  });

  it('keeps its own direction', () => {
    const yes = ({ msg }: Translator) => msg('Yes', { id: 'question.yes' });
    assert.equal(rows(3, translator('ar-EG', 'he', 'de')), '\u20663 Zeilen\u2069');
    assert.equal(yes(translator('uk', 'ar')), '\u2067نعم!\u2069');
    assert.equal(yes(translator('he', 'ar')), 'نعم!');
  });
});
