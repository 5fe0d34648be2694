import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { writeFiles } from './arena-bots.js';
import { assertMatches, classroom, FIRST, SHORT } from './arena-runs.js';

const DENIED = /may not write files or start programs, and reads only its own files/;
const PLAYS = /^$/;

/** A bot that does this before each move. */
const doing = (code) => `import fs from 'node:fs';
  import { spawnSync } from 'node:child_process';
  import { Worker } from 'node:worker_threads';
  export default ({ placements }) => { ${code}; return placements[0]; };`;

describe('in the command, a JavaScript bot', () => {
  it('reads its own folder and nothing else, writes nothing, and starts nothing', async (test) => {
    const { folder, run, column } = classroom(test, { 'marks.txt': 'Secret' });
    const at = (path) => JSON.stringify(join(folder, path));
    writeFiles(folder, {
      'class/Own/bot.js': doing(
        `fs.readFileSync(new URL('data/weights.txt', import.meta.url)); fs.readFileSync('data/weights.txt')`,
      ),
      'class/Own/data/weights.txt': '1',
      'class/Teacher/bot.js': doing(`fs.readFileSync(${at('marks.txt')})`),
      'class/Neighbour/bot.js': doing(`fs.readFileSync('../Own/bot.js')`),
      'class/Copies/bot.js': doing(`fs.readdirSync('../../..')`),
      'class/Writes/bot.js': doing(`fs.writeFileSync(${at('written.txt')}, '')`),
      'class/Remembers/bot.js': doing(`fs.writeFileSync('memory.txt', '')`),
      'class/Starts/bot.js': doing(`spawnSync(process.execPath, ['--version'])`),
      'class/Thread/bot.js': doing(`new Worker('', { eval: true })`),
      'class/Signals/bot.js': doing('process.kill(process.ppid, 0)'),
      'class/Variables/bot.js': doing('if (process.env.TEACHERS_TOKEN) throw process.env.TEACHERS_TOKEN'),
    });
    const temporary = join(folder, 'temporary');
    mkdirSync(temporary);
    await run(['arena', 'class', ...SHORT], { TEACHERS_TOKEN: 'Secret', TMPDIR: temporary, TEMP: temporary });
    const denied = ['Teacher', 'Neighbour', 'Copies', 'Writes', 'Remembers', 'Starts', 'Thread', 'Signals'];
    assertMatches(column('Errors'), {
      Own: PLAYS,
      Variables: PLAYS,
      ...Object.fromEntries(denied.map((name) => [name, DENIED])),
    });
    assert.ok(!readdirSync(folder).includes('written.txt'));
    assert.deepEqual(readdirSync(temporary), []);
  });

  for (const [how, bots] of [
    ['as a folder', ['class']],
    [
      'one by one',
      [
        'class/Ben',
        'class/borrows.js',
        'class/ada.js',
        'class/imports.js',
        'class/reads.js',
        'class/marks.js',
        'class/above.js',
      ],
    ],
  ]) {
    it(`gets only what it imports of a flat folder, named ${how}, and no other bot`, async (test) => {
      const { run, column } = classroom(test, {
        'class/ada.js': `import { pick } from './tools.js'; import 'tetris-elements/solver'; export default pick;`,
        'class/tools.js': 'export const pick = ({ placements }) => placements[0];',
        'class/imports.js': `export { default } from './ada.js';`,
        'class/Ben/ben.js': `export { pick as default } from './own.js';`,
        'class/Ben/own.js': 'export const pick = ({ placements }) => placements[1];',
        'class/borrows.js': `export { pick as default } from './Ben/own.js';`,
        'class/reads.js': doing(`fs.readFileSync('ada.js')`),
        'class/marks.js': doing(`fs.readFileSync('marks.txt')`),
        'class/marks.txt': 'Secret',
        'class/above.js': `export { default } from '../module.js';`,
      });
      await run(['arena', ...bots, ...SHORT]);
      assertMatches(column('Errors'), {
        ada: PLAYS,
        ben: PLAYS,
        borrows: /own.js”, which is not among its own files/,
        imports: /“ada.js”, which is not among its own files/,
        reads: DENIED,
        marks: DENIED,
        above: /module.js”, which is not among its own files/,
      });
    });
  }

  // Windows lets only an administrator make a link.
  it('cannot get out through a link', { skip: process.platform === 'win32' }, async (test) => {
    const { folder, run, sheet, column } = classroom(test, {
      'private/marks.json': '"Secret"',
      'class/Anna/bot.js': doing(`fs.readFileSync('data.json')`),
      'class/Ben/bot.js': doing(`fs.readFileSync('data/marks.json')`),
      'single/cem.js': `import './data/marks.json' with { type: 'json' }; ${FIRST}`,
    });
    symlinkSync(join(folder, 'private/marks.json'), join(folder, 'class/Anna/data.json'));
    for (const link of ['class/Ben/data', 'single/data'])
      symlinkSync(join(folder, 'private'), join(folder, link));
    await run(['arena', 'class', 'single/cem.js', ...SHORT]);
    assertMatches(column('Errors'), { Anna: DENIED, Ben: DENIED, cem: /not among its own files/ });
    assert.deepEqual(
      sheet('arena-1/left-out.csv').map(({ Reason }) => Reason),
      Array(2).fill('A link in a folder is not followed.'),
    );
  });

  it('loses its round and nothing else if it fills the memory', async (test) => {
    const { run, column } = classroom(test, {
      'class/array.js': 'export default () => { const list = []; for (;;) list.push(0); };',
      'class/buffers.js':
        'export default () => { const list = []; while (list.length < 100) list.push(Buffer.alloc(2e7, 1)); for (;;); };',
      'class/sound.js': FIRST,
    });
    const { status } = await run(['arena', 'class', ...SHORT, '--time-limit=60000']);
    assert.equal(status, 0);
    assertMatches(column('Errors'), {
      array: /MB of memory/,
      buffers: /more than 1,024 MB of memory/,
      sound: PLAYS,
    });
  });
});
