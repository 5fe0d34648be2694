import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { withEntries, zipOf } from '../../../test/zips.js';
import { CLASS_FILE_LIMITS, readClassFiles } from './index.js';

const file = (name, content = 'x') => new File([content], name);
const zip = (name, files) => file(name, zipOf(files));
const folder = (name, ...children) => ({ name, list: async () => children });
const picked = (path) => Object.assign(file(path.split('/').at(-1)), { webkitRelativePath: path });

const read = (...sources) => readClassFiles(sources, 10_000_000);
const pathsOf = ({ files }) => files.map(({ path }) => path);
const pupilsOf = ({ files }) => files.map(({ pupil }) => pupil);
const reasonsOf = ({ leftOut }) => leftOut.map(({ path, problem }) => `${path}: ${problem}`);
const textsOf = ({ files }) => Promise.all(files.map(({ content }) => content.text()));
const placesOf = ({ files }) => files.map(({ pupil, participant, name }) => [pupil, participant, name]);

describe('Moodle’s download of all submissions', () => {
  it('gives each file with its pupil and number, from folders', async () => {
    const found = await read(
      zip('IT-Abgabe-3.zip', {
        'Max Meier_9_assignsubmission_file/bot.js': 'second',
        'Max Meier_8_assignsubmission_file_/bot.js': 'first',
        'Zoë Öz_12_assignsubmission_onlinetext/onlinetext.html': 'third',
      }),
    );
    expect(placesOf(found)).to.deep.equal([
      ['Max Meier', 8, 'bot.js'],
      ['Max Meier', 9, 'bot.js'],
      ['Zoë Öz', 12, 'onlinetext.html'],
    ]);
    expect(await textsOf(found)).to.deep.equal(['first', 'second', 'third']);
    expect(found.leftOut).to.be.empty;
  });

  it('gives them from a download without folders', async () => {
    const found = await read(zip('all.zip', { 'Anna Müller_7_assignsubmission_file_mein_bot_2.js': '' }));
    expect(placesOf(found)).to.deep.equal([['Anna Müller', 7, 'mein_bot_2.js']]);
  });

  it('unpacks a pupil’s own zip, in which no folder can give the work to another pupil', async () => {
    const own = zipOf({ 'Ben_8_assignsubmission_file/bot.js': 'mine' });
    const found = await read(zip('all.zip', { 'Anna_7_assignsubmission_file/Abgabe.ZIP': own }));
    expect(placesOf(found)).to.deep.equal([['Anna', 7, 'bot.js']]);
    expect(await textsOf(found)).to.deep.equal(['mine']);
  });

  it('names the pupil of a file that is left out', async () => {
    const { leftOut } = await read(zip('all.zip', { 'Anna_7_assignsubmission_file/bot.rar': 'Rar!' }));
    expect(leftOut).to.have.length(1);
    expect(leftOut[0]).to.include({
      pupil: 'Anna',
      participant: 7,
      name: 'bot.rar',
      problem: 'other-archive',
    });
  });
});

describe('a class’s folder', () => {
  it('names each pupil after the first folder or zip that differs', async () => {
    const anna = folder('Anna', folder('src', file('bot.js')));
    const found = await read(
      folder('2026', folder('IT3', zip('Ben.zip', { 'bot.js': '' }), anna, file('cem.js'))),
    );
    expect(pathsOf(found)).to.deep.equal([
      '2026/IT3/Anna/src/bot.js',
      '2026/IT3/Ben.zip/bot.js',
      '2026/IT3/cem.js',
    ]);
    expect(pupilsOf(found)).to.deep.equal(['Anna', 'Ben', undefined]);
  });

  it('is the same when it is picked', async () => {
    const found = await read(...['IT3/Ben/bot.js', 'IT3/.DS_Store', 'IT3/Anna/bot.js'].map(picked));
    expect(pupilsOf(found)).to.deep.equal(['Anna', 'Ben']);
    expect(found.leftOut).to.be.empty;
  });

  it('keeps two files of one name and content', async () => {
    expect(pathsOf(await read(file('bot.js'), file('bot.js')))).to.deep.equal(['bot.js', 'bot.js']);
  });

  it('gives one reason for a hidden folder, an empty one and one that cannot be read', async () => {
    const locked = { name: 'Cem', list: () => Promise.reject(new Error('denied')) };
    const anna = zip('Anna.zip', { '.git/a': '', '.git/b': '', 'node_modules/a/b.js': '', 'bot.js': '' });
    const found = await read(folder('IT3', anna, folder('Ben', file('Thumbs.db')), locked));
    expect(pathsOf(found)).to.deep.equal(['IT3/Anna.zip/bot.js']);
    expect(reasonsOf(found)).to.deep.equal([
      'IT3/Anna.zip/.git: hidden',
      'IT3/Anna.zip/node_modules: hidden',
      'IT3/Ben: empty-folder',
      'IT3/Cem: unreadable',
    ]);
  });

  it('ends in a folder that holds itself', async () => {
    const loop = { name: 'a', list: async () => [loop] };
    expect((await read(loop)).leftOut.map(({ problem }) => problem)).to.deep.equal(['too-deep']);
  });
});

describe('a zip', () => {
  const withoutUtf8Flag = (entry) => entry.setUint16(8, 0);

  it('is read as macOS packs it', async () => {
    const bytes = zipOf({
      'IT3/': '',
      'IT3/.DS_Store': 'x',
      'IT3/Mu\u0308ller/bot.js': 'a',
      'IT3/Öz/bot.js': 'b',
      '__MACOSX/IT3/Mu\u0308ller/._bot.js': 'x',
    });
    const found = await read(file('Archiv.zip', withEntries(bytes, withoutUtf8Flag)));
    expect(pupilsOf(found)).to.deep.equal(['Müller', 'Öz']);
    expect(found.leftOut).to.be.empty;
  });

  it('is read as Windows packs it', async () => {
    const bytes = zipOf({ 'M?ller\\gro?.js': 'a', 'Ben\\bot.js': 'b', 'Ben\\Thumbs.db': 'x', 'Ben\\': '' });
    withEntries(bytes, (entry, index) => {
      if (index > 0) return;
      entry.setUint8(46 + 1, 0x81);
      entry.setUint8(46 + 10, 0xe1);
    });
    const found = await read(file('IT3.zip', bytes));
    expect(pathsOf(found)).to.deep.equal(['IT3.zip/Ben/bot.js', 'IT3.zip/Müller/groß.js']);
    expect(found.leftOut).to.be.empty;
  });

  it('gives no path that leads out of it', async () => {
    const found = await read(zip('a.zip', { '../../b.js': '', '/etc/./c.js': '' }));
    expect(pathsOf(found)).to.deep.equal(['a.zip/b.js', 'a.zip/etc/c.js']);
  });

  it('loses only the entries that are encrypted, damaged or packed another way', async () => {
    const changes = [
      (entry) => entry.setUint16(8, 1, true),
      (entry) => entry.setUint32(16, 1234),
      (entry) => entry.setUint16(10, 14, true),
    ];
    const bytes = zipOf({ a: 'text', b: 'text', c: 'text', d: 'text' });
    const found = await read(
      file(
        'z.zip',
        withEntries(bytes, (entry, index) => changes[index]?.(entry)),
      ),
    );
    expect(reasonsOf(found)).to.deep.equal([
      'z.zip/a: encrypted',
      'z.zip/b: damaged',
      'z.zip/c: other-archive',
    ]);
    expect(await textsOf(found)).to.deep.equal(['text']);
  });

  it('is damaged wherever it is cut off, also behind a zip inside it', async () => {
    const bytes = zipOf({ 'own.zip': zipOf({ 'a.js': 'a' }), 'b.js': 'b' }, 0);
    for (let length = 0; length < bytes.length; length++) {
      expect(reasonsOf(await read(file('z.zip', bytes.slice(0, length))))).to.deep.equal(['z.zip: damaged']);
    }
  });

  it('never gives changed content, whichever byte is wrong', async () => {
    const text = 'export default (view) => view.placements[0];\n'.repeat(5);
    const bytes = zipOf({ 'bot.js': text });
    const change = [fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 })];
    const isIntact = async (position, bits) => {
      const found = await read(file('z.zip', bytes.with(position, bytes[position] ^ bits)));
      expect(found.files.length + found.leftOut.length).to.be.above(0);
      for (const content of await textsOf(found)) expect(content).to.equal(text);
    };
    await fc.assert(fc.asyncProperty(...change, isIntact), { seed: 1, numRuns: 100 });
  });
});

describe('the limits of a class’s files', () => {
  const names = (count) => Array.from({ length: count }, (_, index) => `${index}.js`);

  it('leave out a file that is too large, in a zip or not', async () => {
    const found = await readClassFiles([file('a', '1234'), zip('z.zip', { b: '1234', c: '12' })], 3);
    expect(reasonsOf(found)).to.deep.equal(['a: too-large', 'z.zip/b: too-large']);
  });

  it('allow a file of exactly the limit, though packing has made it larger', async () => {
    expect(await textsOf(await readClassFiles([zip('z.zip', { a: '123' })], 3))).to.deep.equal(['123']);
  });

  it('leave out a zip with too many files, and read the others', async () => {
    const many = Object.fromEntries(names(CLASS_FILE_LIMITS.count + 1).map((name) => [name, '']));
    const found = await read(file('a.zip', zipOf(many, 0)), zip('b.zip', { 'bot.js': '' }));
    expect(reasonsOf(found)).to.deep.equal(['a.zip: too-many']);
    expect(pathsOf(found)).to.deep.equal(['b.zip/bot.js']);
  });

  it('give one reason for the rest of a folder', async () => {
    const all = names(CLASS_FILE_LIMITS.count + 50);
    for (const sources of [
      [folder('IT3', ...all.map((name) => file(name)))],
      all.map((name) => picked(`IT3/${name}`)),
    ]) {
      const found = await read(...sources);
      expect(found.files.length).to.be.closeTo(CLASS_FILE_LIMITS.count, 1);
      expect(reasonsOf(found)).to.deep.equal(['IT3: too-many']);
    }
  });

  it('leave out a zip that says it is too large, without unpacking it', async () => {
    const bytes = zipOf(Object.fromEntries(names(21).map((name) => [name, 'x'])));
    withEntries(bytes, (entry) => entry.setUint32(24, 10_000_000, true));
    expect(reasonsOf(await read(file('z.zip', bytes)))).to.deep.equal(['z.zip: too-much']);
  });

  it('stop unpacking a zip whose entries are far larger than it says', async () => {
    const bytes = zipOf({
      zeros: new Uint8Array(5_000_000),
      ...Object.fromEntries(names(99).map((name) => [name, ''])),
    });
    let packedSize;
    withEntries(bytes, (entry) => {
      packedSize ??= entry.getUint32(20, true);
      entry.setUint32(20, packedSize, true);
      entry.setUint32(24, 10, true);
      entry.setUint32(42, 0, true);
    });
    const { files, leftOut } = await read(file('z.zip', bytes));
    expect(files).to.be.empty;
    expect(leftOut).to.have.length(100);
    expect([...new Set(leftOut.map(({ problem }) => problem))]).to.have.members(['damaged', 'too-much']);
  });

  it('unpack three zips inside each other, and no fourth', async () => {
    const third = zipOf({ 'bot.js': '', '4.zip': zipOf({ 'deep.js': '' }) });
    const found = await read(zip('1.zip', { '2.zip': zipOf({ '3.zip': third }) }));
    expect(pathsOf(found)).to.deep.equal(['1.zip/2.zip/3.zip/bot.js']);
    expect(reasonsOf(found)).to.deep.equal(['1.zip/2.zip/3.zip/4.zip: too-deep']);
  });
});
