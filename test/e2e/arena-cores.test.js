import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { BOTS } from './arena-bots.js';
import { classroom, FIRST, lifeline, SHORT } from './arena-runs.js';

const nth = (index) => `export default ({ placements }) => placements.at(${index});`;

describe('the command on several cores', () => {
  it('plays a knockout as on one core, in any order, and writes it as contest.json', async (test) => {
    const { folder, run } = classroom(test, { 'a.js': nth(0), 'b.js': nth(-1), 'typo.js': nth('x') });
    const bots = ['a.js', 'b.js', 'module.js', 'typo.js'];
    const options = [...SHORT, '--contest=versus', '--format=knockout', '--pieces=20'];
    const one = await run(['arena', ...bots, ...options, '--cores=1']);
    const many = await run(['arena', ...bots.toReversed(), ...options, '--cores=12']);
    assert.match(one.stdout, /final places.*Bot +Result .*\n +1 +module +Final: won /s);
    assert.equal(many.stdout, one.stdout);
    assert.equal(many.stderr, one.stderr.replace('arena-1', 'arena-2'));

    const read = (path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));
    const { settings, records } = read('arena-2/contest.json');
    assert.deepEqual(records, read('arena-1/contest.json').records);
    assert.equal(settings.format, 'knockout');
    assert.match(records.at(-1).replayFile, /^\d+-final-.+-vs-module-1\.json$/);
    for (const { replayFile, performances } of records)
      assert.equal(read(`arena-2/replays/${replayFile}`).result.score, performances[0].score);
  });

  it('runs a module’s timers only in its own time', async (test) => {
    const { run, column } = classroom(test, {
      'timer.js': `let ticks = 0;
        setInterval(() => ticks++, 1);
        export default ({ placements, pieces }) => {
          if (pieces === 4) throw new Error(ticks + ' ticks');
          return placements[0];
        };`,
      'slow.js': `export default ({ placements }) => new Promise((done) => setTimeout(done, 30, placements[0]));`,
    });
    await run(['arena', 'timer.js', 'slow.js', ...SHORT, '--contest=versus']);
    assert.match(column('Errors').timer, /Error: [1-9] ticks/);
  });

  it('gives each round of a program a folder of its own', async (test) => {
    const { run, sheet } = classroom(test, {
      'Ada/main.cjs': `require('fs').writeFileSync('lock', '', { flag: 'wx' });\n${BOTS['process.cjs']}`,
    });
    await run(['arena', 'Ada', '--run=node main.cjs', ...SHORT, '--rounds=3', '--cores=2']);
    assert.equal(sheet('arena-1/table.csv')[0].Finished, '3');
  });

  it('plays each round alone when memory is low', { skip: process.platform === 'darwin' }, async (test) => {
    const { report, ended, mostAtOnce } = await lifeline(test);
    const { run, sheet } = classroom(test, {
      'full.cjs': `require('os').freemem = () => 0; require('module').syncBuiltinESMExports();`,
      // It is still running when the next round would start, and reports only once it has run for a while.
      'slow.js': `const pause = () => new Promise((done) => setTimeout(done, 400));
        await pause(); await ${report}; await pause(); ${FIRST}`,
    });
    await run(['arena', 'slow.js', ...SHORT, '--rounds=2', '--cores=2'], { NODE_OPTIONS: '-r ./full.cjs' });
    assert.equal(sheet('arena-1/table.csv')[0].Finished, '2');
    assert.deepEqual([await ended(), mostAtOnce()], [2, 1]);
  });

  // On Windows a test cannot press Ctrl+C: any signal ends a process at once.
  it(
    'at Ctrl+C ends the bots of all rounds, and leaves no files',
    { skip: process.platform === 'win32' },
    async (test) => {
      const { report, ended, connected } = await lifeline(test);
      const { folder, run } = classroom(test, {
        'loops.js': `await ${report}; export default () => { for (;;); };`,
        'Ada/main.cjs': `${report}.then(() => { for (;;); });`,
      });
      const TMPDIR = join(folder, 'temporary');
      mkdirSync(TMPDIR);
      const args = ['arena', 'loops.js', 'Ada', '--run=node main.cjs', ...SHORT, '--rounds=2', '--cores=4'];
      const running = run(args, { TMPDIR });
      await Promise.race([connected(4), running]);
      running.child.kill('SIGINT');
      assert.equal((await running).status, 130);
      assert.equal(await ended(), 4);
      assert.deepEqual(readdirSync(TMPDIR), []);
      assert.deepEqual(JSON.parse(readFileSync(join(folder, 'arena-1/contest.json'), 'utf8')).records, []);
    },
  );

  it('shows the standings that fit on a terminal, and leaves only the errors there', async (test) => {
    const { run } = classroom(test, {
      'terminal.cjs': 'Object.assign(process.stderr, { isTTY: true, rows: 8 });',
      'a.js': FIRST,
      'b.js': FIRST,
      'typo.js': nth('x'),
    });
    const env = { NODE_OPTIONS: '-r ./terminal.cjs', TERM: 'xterm' };
    const { stderr } = await run(['arena', 'a.js', 'b.js', 'typo.js', ...SHORT, '--rounds=2'], env);
    assert.match(stderr, /1 of 2\.\nPlace +Bot .*\n +1 +a .*\n +1 +b .*\n\n3 of 6 played/);
    const screen = [''];
    // eslint-disable-next-line no-control-regex -- These are the terminal's codes.
    for (const [text, up] of stderr.matchAll(/\r\x1b\[(\d+)A\x1b\[J|\x1b\[\?7[hl]|[^]/g)) {
      if (up) screen.splice(-1 - up, Infinity, '');
      else if (text === '\n') screen.push('');
      else if (text.length === 1) screen[screen.length - 1] += text;
    }
    assert.match(screen.join('\n'), /^JavaScript bots.*\n(! typo – .*\n){2}The tables and replays.*\n$/);
  });
});
