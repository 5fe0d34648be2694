import fc from 'fast-check';
import '@tetris-elements/app';
import { expect } from '../../../../test/harness/index.js';
import { sampling } from '../../../core/engine/test/random-play.js';
import { scoreIn, shipped, unit, xliff, xliff2 } from '../test/files.js';
import { german } from './german.js';
import { str, Translator } from './index.js';
import { LanguageFileError } from './language-file-error.js';
import { languageFileErrorText } from './language-file-texts.js';
import { readLanguageFile } from './language-file.js';

const read = (content, name = 'words.xlf') => readLanguageFile(new File([content], name));
const french = async (content) => (await read(content)).catalogs.get('fr');
const fetchText = async (name) => (await fetch(shipped(name))).text();
const fixture = async (name) => (await fetch(new URL(`../test/${name}`, import.meta.url))).text();

async function refusal(content, name = 'words.xlf') {
  const result = await read(content, name);
  expect(result).to.be.instanceOf(LanguageFileError);
  return languageFileErrorText(new Translator(), name, result);
}

const declared = (encoding, text) => `<?xml version="1.0" encoding="${encoding}"?>\r\n${text}`;
const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

function wide(text, width, littleEndian) {
  const view = new DataView(new ArrayBuffer(text.length * width));
  const set = `setUint${width * 8}`;
  text.split('').forEach((unit, index) => view[set](index * width, unit.charCodeAt(0), littleEndian));
  return view;
}

describe('LL030: a language file', () => {
  describe('is read in the encoding that it marks or declares', () => {
    const text = scoreIn('fr', 'Cœur brûlé');
    const files = {
      'UTF-8': text,
      'UTF-8 with a mark and a blank line': `\ufeff\n${declared('UTF-8', text)}`,
      'UTF-8 that says Latin-1': declared('ISO-8859-1', text),
      'UTF-8 that says UTF-16': declared('utf-16', text),
      'UTF-16LE that says UTF-8': wide(`\ufeff${declared('UTF-8', text)}`, 2, true),
      'UTF-16BE': wide(`\ufeff${text}`, 2, false),
      'Latin-1': bytes(declared('ISO-8859-1', text.replace('œ', '&#x153;'))),
      'Latin-9': bytes(declared('ISO-8859-15', text.replace('œ', '\xbd'))),
      'Windows-1252': bytes(declared('windows-1252', text.replace('œ', '\x9c'))),
    };
    for (const [name, content] of Object.entries(files)) {
      it(name, async () => expect(await french(content)).to.deep.equal({ 'figure.score': 'Cœur brûlé' }));
    }

    it('Shift_JIS', async () => {
      const { catalogs } = await read(bytes(declared('Shift_JIS', scoreIn('ja', '\x93\x5f'))));
      expect(catalogs.get('ja')).to.deep.equal({ 'figure.score': '点' });
    });
  });

  it('may spell its language in any way', async () => {
    const spellings = { FR: 'fr', ' fr ': 'fr', fra: 'fr', fr_ca: 'fr-CA', 'fr_FR.UTF-8': 'fr-FR', iw: 'he' };
    for (const [spelling, code] of Object.entries(spellings)) {
      expect([...(await read(scoreIn(spelling, 'x'))).catalogs.keys()]).to.deep.equal([code]);
    }
  });

  describe('is read as tools save it', () => {
    const source = '<x id="0" equiv-text="${a}"/> of <x id="1" equiv-text="${b}"/>';
    const one = (target, from = source) => xliff('fr', unit('emmet.progress', target, from));
    const plain = 'De <x id="1"/> : <x id="0"/>';
    const files = {
      'with x': one(plain),
      'with ph': one('De <ph id="1">${b}</ph> : <ph id="0">${a}</ph>'),
      'with ids counted from 1': one('De <x id="2"/> : <x id="1"/>', '<x id="1"/> of <x id="2"/>'),
      'with the target’s ids in order': one(
        'De <x id="0" equiv-text="${b}"/> : <x id="1" equiv-text="${a}"/>',
      ),
      'with typed placeholders': one('De ${b} : ${a}'),
      'with marks and pairs': one(
        '<mrk mtype="seg" mid="1"><g id="9">De</g> <x id="1"/></mrk> : <x id="0"/>',
      ),
      'with formatting codes': one(`<bpt id="8">&lt;b></bpt>${plain}<ept id="8">&lt;/b></ept>`),
      'with CDATA and a comment': one('<![CDATA[De]]><!-- <x id="7"/> --> <x id="1"/> &#58; <x id="0"/>'),
      'pretty-printed': one('\r\n\t\tDe\r\n\t\t<x id="1"/>\r\n\t\t:\r\n\t\t<x id="0"/>\r\n\t'),
      'in groups': xliff('fr', `<group><group>${unit('emmet.progress', plain, source)}</group></group>`),
      'with numbered units': one(plain).replace('id="emmet.progress"', `id='17' resname='emmet.progress'`),
      'with a suggestion': one(plain).replace('<target>', '<alt-trans><target>Non</target></alt-trans>$&'),
      'with a prefix': one(plain).replace(/<\/?/g, '$&xlf:').replace('xmlns', 'xmlns:xlf'),
      'with a document type': `<!DOCTYPE xliff PUBLIC "-//XLIFF//DTD XLIFF//EN" "xliff.dtd">${one(plain)}`,
      'with the language on the target': one(plain)
        .replace(' target-language="fr"', '')
        .replace('<target', '$& xml:lang="fr"'),
      'as 2.0, in segments that change places': xliff2(
        'fr',
        `<group id="g"><unit id="u1" name="emmet.progress"><notes><note>Note</note></notes>
          <segment><source><ph id="p"/></source><target order="3">: <ph id="p"/></target></segment>
          <ignorable><source> </source></ignorable>
          <segment><source>of <ph id="q"/></source>
            <target order="1"><pc id="c">De</pc> <sm id="m"/><ph id="q"/><em startRef="m"/></target></segment>
        </unit></group>`,
      ),
      'as 2.0, with original data': xliff2(
        'fr',
        `<unit id="emmet.progress"><originalData><data id="d1">\${a}</data><data id="d2">\${b}</data></originalData>
          <segment><source><ph id="1" dataRef="d1"/> of <ph id="2" dataRef="d2"/></source>
          <target>De <ph id="3" dataRef="d2"/> : <ph id="4" dataRef="d1"/></target></segment></unit>`,
      ),
    };
    for (const [name, content] of Object.entries(files)) {
      it(name, async () =>
        expect(await french(content)).to.deep.equal({ 'emmet.progress': ['De ', 1, ' : ', 0] }),
      );
    }
  });

  it('leaves out what is not translated, and names what is wrong', async () => {
    const { catalogs, skipped } = await read(
      xliff(
        'fr',
        unit('question.yes', 'Oui&nbsp;!'),
        unit('question.no', ' \n'),
        '<trans-unit id="action.hold"><source>Text</source></trans-unit>',
        unit('entry.place', '<x id="7"/>', '<x id="0"/>'),
        unit('figure.score', 'Un'),
        unit('figure.score', 'Deux'),
      ),
    );
    expect(catalogs.get('fr')).to.deep.equal({ 'question.yes': 'Oui\u00a0!', 'figure.score': 'Un' });
    expect(skipped).to.deep.equal(['entry.place', 'figure.score']);
  });

  it('leaves out the English that a tool has copied into an unfinished target', async () => {
    const inState = (state, ...texts) => unit(...texts).replace('<target', `$& state="${state}"`);
    const catalog = await french(
      xliff(
        'fr',
        inState('new', 'action.hold', 'Hold', 'Hold'),
        inState('needs-translation', 'entry.place', 'Place <x id="0"/>', 'Place <x id="0"/>'),
        inState('needs-translation', 'question.yes', 'Oui', 'Yes'),
        inState('translated', 'action.pause', 'Pause', 'Pause'),
        '<unit id="question.no"><segment state="initial"><source>No</source><target>No</target></segment></unit>',
      ),
    );
    expect(catalog).to.deep.equal({ 'question.yes': 'Oui', 'action.pause': 'Pause' });
  });

  describe('is checked against the game’s own messages', () => {
    it('and loses those whose placeholders a tool has dropped', async () => {
      expect(await read(await fixture('lost-placeholder.xlf'))).to.deep.equal({
        catalogs: new Map(),
        skipped: ['emmet.difference', 'rules.rows.other'],
      });
    });

    for (const [name, id, target, source] of [
      ['dropped from the source too', 'entry.place', 'Place', 'Place in the high scores'],
      ['one of two', 'emmet.progress', '${a}', '${a} of ${b}'],
      ['one too many', 'figure.score', '${a} points', '${a} points'],
      ['the count of a form for many numbers', 'rules.rows.few', 'lignes', '${lines} rows'],
    ]) {
      it(`and names a placeholder that is wrong: ${name}`, async () => {
        const { catalogs, skipped } = await read(
          xliff('fr', unit('question.yes', 'Oui'), unit(id, target, source)),
        );
        expect([catalogs.get('fr'), skipped]).to.deep.equal([{ 'question.yes': 'Oui' }, [id]]);
      });
    }

    it('but may spell out a count of zero, one or two', async () => {
      const ids = ['zero', 'one', 'two'].map((form) => `rules.rows.${form}`);
      const units = ids.map((id) => unit(id, 'en lettres', '${lines} rows'));
      expect(await french(xliff('fr', ...units))).to.have.all.keys(ids);
    });

    it('but may hold ids that the game no longer has', async () => {
      const retired = [unit('app.gone', 'Parti'), unit('app.broken', '<x id="7"/>')];
      const { catalogs, skipped } = await read(xliff('fr', unit('question.yes', 'Oui'), ...retired));
      expect([catalogs.get('fr')['question.yes'], skipped]).to.deep.equal(['Oui', []]);
    });
  });

  it('may have its placeholders as text in the source too', async () => {
    const { catalogs } = await read(await fixture('typed-in-source.xlf'));
    expect(catalogs.get('pl')).to.deep.equal({ 'rules.rows.other': [0, ' rzędów'] });
  });

  it('names a unit that holds several plural forms, and doesn’t join them', async () => {
    expect(await read(await fixture('pgs-plural.xlf'))).to.deep.equal({
      catalogs: new Map(),
      skipped: ['rules.rows.other'],
    });
  });

  it('falls back to English where it asks for a value that the message no longer has', async () => {
    const catalog = await french(xliff('fr', unit('emmet.progress', '${a} sur ${b}', '${a} of ${b}')));
    const t = new Translator('fr', new Map([['fr', catalog]]));
    expect(t.msg(str`Only ${1}`, { id: 'emmet.progress' })).to.equal('Only 1');
  });

  it('has as many plural forms as its language, and `other` stands in for a missing one', async () => {
    const rows = (count, t) =>
      t.msg(str`${count} rows`, { id: count === 1 ? 'rules.rows.one' : 'rules.rows.other' });
    const forms = Object.entries({ one: 'rząd', few: 'rzędy', many: 'rzędów', other: 'rzędu' }).map(
      ([form, word]) => unit(`rules.rows.${form}`, `<x id="0"/> ${word}`, '<x id="0"/> rows'),
    );
    const polish = new Translator('pl', (await read(xliff('pl', ...forms))).catalogs);
    expect([1, 2, 5, 22].map((count) => rows(count, polish))).to.eql([
      '1 rząd',
      '2 rzędy',
      '5 rzędów',
      '22 rzędy',
    ]);
    expect(rows(2, new Translator('pl', (await read(xliff('pl', forms[3]))).catalogs))).to.equal('2 rzędu');
  });

  describe('is refused with its cause', () => {
    const sound = scoreIn('fr', 'Points');
    const bomb = `<!DOCTYPE xliff [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;">]>\n${scoreIn('fr', '&b;')}`;
    const manyLanguages = Array.from({ length: 21 }, (_, index) => scoreIn(`fr-${100 + index}`, 'x'));
    for (const [name, content, cause] of [
      ['empty', ' \n', 'It is empty'],
      ['too large', sound.padEnd(2 * 1024 * 1024 + 1), 'larger than 2 MB'],
      [
        'of too many languages',
        manyLanguages.join('').replace(/<\/xliff><xliff.*/g, ''),
        'than 20 languages',
      ],
      ['a web page', '<!doctype html><title>Log in</title><br>', 'not an XLIFF file'],
      ['JSON', '{"figure.score": "Points"}', 'not an XLIFF file'],
      ['cut off', sound.slice(0, -12), 'cut off'],
      ['with an open tag', sound.replace('</target>', ''), 'mistake in line 3'],
      ['with a bare &', scoreIn('fr', 'A & B'), 'Line 3 has an &'],
      ['an entity bomb', bomb, 'Line 4 has an &'],
      ['nested without end', scoreIn('fr', '<g>'.repeat(100_000)), 'mistake in line 3'],
      ['in another encoding than it says', bytes(scoreIn('fr', 'brûlé')), 'should be in UTF-8'],
      ['in UTF-16 without a mark', wide(sound, 2, true), 'Save it as UTF-8'],
      ['in UTF-32', wide(`\ufeff${sound}`, 4, true), 'Save it as UTF-8'],
      ['in an unknown encoding', declared('klingon', sound), 'encoding klingon is unknown'],
      ['without a language', scoreIn('', 'Points'), 'target-language'],
      ['with a name for a language', scoreIn('French', 'Points'), 'a language code such as fr'],
      ['without a translation', scoreIn('fr', ''), 'Nothing in it is translated yet'],
    ]) {
      it(name, async () =>
        expect(await refusal(content))
          .to.include('words.xlf')
          .and.include(cause),
      );
    }

    it('another program’s', async () => {
      expect(await refusal(await fixture('foreign-file.xlf'))).to.include('one of the game’s ids');
    });

    it('a copy of the German whose target-language was left as de', async () => {
      const original = await fetchText('de.xlf');
      expect(await refusal(original, 'fr.xlf')).to.include('still de');
      expect(await refusal(original.replaceAll('<target>', '$&Le '))).to.include('still de');
    });
  });

  it('may reword some of the German', async () => {
    const { catalogs } = await read((await fetchText('de.xlf')).replace('>Punkte<', '>Zähler<'), 'de.xlf');
    expect(Object.values(catalogs.get('de'))).to.include('Zähler');
  });

  it('gives, from de.xlf, the German that is built in', async () => {
    const { catalogs, skipped } = await read(await fetchText('de.xlf'), 'de.xlf');
    expect(Object.keys(german).length).to.be.above(20);
    expect(catalogs.get('de')).to.deep.include(german);
    expect(skipped).to.deep.equal([]);
  });

  it('fuzzed, gives text or a named cause, and never calls well-formed XML broken', async () => {
    const sample = xliff(
      'fr',
      `<group>${unit('entry.place', 'É &amp; <x id="0"/><!-- c --><![CDATA[<]]>', '<ph id="0">${a}</ph>')}</group>`,
      '<unit id="action.hold"><segment><source>A</source><target order="1">B</target></segment></unit>',
    );
    const scraps = [
      ...'<>&"\'/= \0é',
      '',
      '&#0;',
      '&#x110000;',
      '<x id="9"/>',
      '<![CDATA[',
      '<!--',
      '<?',
      '<g>',
    ];
    const edit = fc.tuple(fc.nat(sample.length), fc.nat(6), fc.constantFrom(...scraps));
    const outcomes = new Set();
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const text = edits.reduce(
        (all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut),
        sample,
      );
      const result = await read(text);
      outcomes.add(result.problem ?? 'read');
      expect(result.problem).not.to.equal('unreadable');
      if (/broken|cut-off|entity/.test(result.problem)) {
        expect(new DOMParser().parseFromString(text, 'text/xml').querySelector('parsererror')).not.to.equal(
          null,
        );
      }
      for (const catalog of result.catalogs?.values() ?? []) {
        for (const part of Object.values(catalog).flat())
          expect(part === 0 || part === 1 || part.length > 0).to.equal(true);
      }
    });
    await fc.assert(property, sampling(1000));
    expect([...outcomes]).to.include.members(['read', 'broken', 'entity', 'no-language']);
  });
});
