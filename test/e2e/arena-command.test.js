import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { version } from '../../scripts/build/version.js';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { BOTS, SLOW_STARTER } from './arena-bots.js';
import { assertMatches, classroom, FIRST, lifeline, SHORT } from './arena-runs.js';

const EXAMPLES = resolve('dist/examples');
const IS_WINDOWS = process.platform === 'win32';
// On Windows `python3` is usually a stub that only points to the store.
const PYTHON = ['python3', 'py', 'python'].find(
  (name) => spawnSync(name, ['-c', 'import json']).status === 0,
);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));
const LUCKY = 'export default ({ placements }) => placements[Math.floor(Math.random() * placements.length)];';

describe('the command', () => {
  it('says in its help how to call this very file, and whose rights the bots have', async (test) => {
    const { run } = classroom(test);
    for (const args of [[], ['arena', '-h']]) {
      const { status, stdout } = await run(args);
      assert.equal(status, 0);
      assert.match(
        stdout,
        /^Usage: node .*main\.js['"]? arena .*--time-limit 1000.*use the network.*with your rights/s,
      );
      assert.doesNotMatch(stdout, /npx/);
    }
    assert.match((await run(['--help', '--lang', 'de'])).stdout, /mit Ihren Rechten/);
  });

  it('prints the version of the package, and plays nothing', async (test) => {
    const { run } = classroom(test);
    for (const args of [['--version'], ['arena', 'level:1', '--version']])
      assert.deepEqual(await run(args), { status: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('names what is wrong with its arguments, and plays nothing', async (test) => {
    const { folder, run } = classroom(test, { 'My Bots/notes.txt': 'None yet' });
    const before = readdirSync(folder);
    for (const [args, words] of [
      ['arnea', 'no command “arnea”'],
      ['arena', 'at least one bot'],
      ['arena module.js --contest versus', 'at least two'],
      ['arena modul.js', 'no file modul.js'],
      ['arena My_Bots/ada.js', 'no file My Bots/ada.js'],
      ['arena My_Bots', 'notes.txt – It is not a .js or .mjs file'],
      ['arena level:11', 'level:1 to level:10'],
      ['arena module.js --rouns 3', 'no option --rouns'],
      ['arena module.js --rounds 0', '--rounds takes a whole number from 1 to 100'],
      ['arena module.js --rules tgm', 'bib, modern'],
      ['arena module.js --line-points 1 2 3 4', 'such as 10,30,60,100; not “1”'],
      ['arena module.js --format knockout', 'only to --contest versus'],
      ['arena module.js --cores 0', '--cores takes a whole number from 1'],
      ['arena module.js --seed', '--seed needs a value'],
      ['arena module.js --out module.js', 'cannot be written'],
    ]) {
      const { status, stdout, stderr } = await run(args.split(' ').map((word) => word.replace('_', ' ')));
      assert.deepEqual([status, stdout], [2, ''], args);
      assert.ok(stderr.includes(words) && !stderr.includes('npx'), stderr);
    }
    assert.deepEqual(readdirSync(folder), before);
  });

  it('plays matches in any order alike, and writes sheets and replays without touching an earlier contest', async (test) => {
    const { folder, run, sheet } = classroom(test);
    const { readReplay } = await import(pathToFileURL('dist/cli/formats.js'));
    const options = [...SHORT, '--contest=versus', '--pieces=40'];
    const { stdout, stderr } = await run(['arena', 'module.js', 'node process.cjs', ...options]);
    assert.match(stderr, /runs with your rights.*\[1\/2\] module – Round 1: won against node/s);
    assert.match(
      stdout,
      /Versus: .* 1 of 1\..*Won +Drawn .*1 +module +2\/2 +0 .*\n +2 +node process.cjs +0\/2/s,
    );
    assert.equal(sheet('arena-1/table.csv')[0].Won, '2');
    assert.equal(sheet('arena-1/rounds.csv').length, 4);
    const [name] = readdirSync(join(folder, 'arena-1/replays'));
    const replay = readReplay(JSON.parse(readFileSync(join(folder, 'arena-1/replays', name), 'utf8')));
    assert.equal(replay.value.result.reason, 'knockout');
    assert.equal((await run(['arena', 'node process.cjs', 'module.js', ...options])).stdout, stdout);
    assert.deepEqual(sheet('arena-2/rounds.csv'), sheet('arena-1/rounds.csv'));
  });

  it('names equal bots after their folders, marks them, and gives them one place although they use chance', async (test) => {
    const { run, sheet } = classroom(test, {
      'Anna/bot.js': LUCKY,
      'Ben/bot.js': LUCKY,
      'Cem/bot.js': LUCKY,
    });
    const { stdout } = await run(['arena', 'Cem', 'Ben/bot.js', 'Anna/bot.js', ...SHORT, '--pieces=100']);
    assert.deepEqual(
      sheet('arena-1/table.csv').map(({ Place, Bot }) => Place + Bot),
      ['1Anna', '1Ben', '1Cem'],
    );
    assert.match(stdout, /Anna – Same code as Ben, Cem/);
  });

  it('takes Moodle’s zip, and gives each file a row or a reason', async (test) => {
    const sound = `// Größe\r\n${BOTS['module.js']}`;
    const zip = zipOf({
      'Anna Müller_1_assignsubmission_file/Mein-Bot.js': `\ufeff${sound}`,
      'Ben_2_assignsubmission_file/Mein-Bot.js.txt': sound,
      'Cem_3_assignsubmission_file/Abgabe.zip': zipOf({
        'src/bot.js': `export { pick as default } from '../lib/pick.js';`,
        'lib/pick.js': 'export const pick = ({ placements }) => placements[0];',
        'package.json': '{"type": "commonjs"}',
      }),
      'Dan_4_assignsubmission_file/Mein-Bot.js': Buffer.from(sound, 'latin1'),
      'Eva_5_assignsubmission_file/bot.py': 'open("ran.txt", "w")',
      '=1+1_6_assignsubmission_file/bot.JS': FIRST,
      '__MACOSX/._bot.js': '\0\0',
    });
    const { folder, run, sheet, column } = classroom(test, { 'All submissions.zip': zip });
    const { stderr } = await run(['arena', 'All submissions.zip', ...SHORT]);
    assert.deepEqual(column('Pieces'), { "'=1+1": '5', 'Anna Müller': '5', Ben: '5', Cem: '5' });
    const reasons = sheet('arena-1/left-out.csv').map(({ File, Reason }) => [File.split('/').at(-1), Reason]);
    assertMatches(Object.fromEntries(reasons), {
      'pick.js': /belongs to a bot/,
      'package.json': /not a \.js/,
      'Mein-Bot.js': /Save it as UTF-8/,
      'bot.py': /only if you name its command/,
    });
    assert.match(stderr, /Dan_4.* Save it as UTF-8.*did not play: 4/s);
    assert.ok(!readdirSync(folder).includes('ran.txt'));
  });

  it('refuses an imported file that is not UTF-8, and says so', async (test) => {
    const { run, column } = classroom(test, {
      'ada.js': `export { pick as default } from './pick.js';`,
      'pick.js': Buffer.from('// Größe\nexport const pick = ({ placements }) => placements[0];', 'latin1'),
    });
    const { stderr } = await run(['arena', 'ada.js', ...SHORT]);
    assert.match(stderr, /pick\.js – .*Save it as UTF-8/);
    assert.deepEqual(column('Pieces'), { ada: '0' });
  });

  it('tells each pupil the real cause, and shows what was printed', async (test) => {
    const { run, column } = classroom(test, {
      'class/typo.js': 'export default function bot() {\n  console.error("Here");\n  return placments[0];\n}',
      'class/syntax.js': 'export default function bot() {\n\n  return [;\n}',
      'class/script.js': 'function bot() {}',
      'class/braces.js': 'export default function bot(placements) {\n  return placements[0];\n}',
      'class/quits.js': 'export default () => process.exit(3);',
      'class/later.js': 'export default () => new Promise(() => setTimeout(() => null.x));',
      'class/library.js': `import 'lodash';\n${FIRST}`,
      'garbled.cjs': 'console.log("{type: info}"); process.stdin.resume();',
      'crash.cjs':
        '(function deep(n) { if (n) deep(n - 1); else throw new RangeError("No such row"); })(20);',
    });
    const { status, stderr } = await run([
      'arena',
      'class',
      'node garbled.cjs',
      'node crash.cjs',
      'no-such-program x',
      ...SHORT,
    ]);
    assert.equal(status, 0);
    assertMatches(column('Errors'), {
      typo: /line 3: ReferenceError: placments/,
      syntax: /line 3: SyntaxError/,
      script: /exports no bot/,
      braces: /uses “placements” as a list/,
      quits: /ended before its round did: exit 3/,
      later: /TypeError: Cannot read properties of null/,
      library: /imports “lodash”/,
      'node garbled.cjs': /not JSON.*\{type: info\}/,
      'node crash.cjs': /RangeError: No such row \(exit 1\)/,
      'no-such-program x': /no-such-program/,
    });
    assert.equal(column('Output').typo, 'Here');
    assert.match(stderr, /ReferenceError.*\n {2}\| Here\n/);
  });

  it('keeps what a bot prints just before it fails, also when more rounds run than there are cores', async (test) => {
    const { run, sheet } = classroom(test, {
      'typo.js': 'export default () => { console.log("Here"); return placments[0]; };',
    });
    await run(['arena', 'typo.js', ...SHORT, '--rounds=100', '--cores=3']);
    assert.deepEqual(
      sheet('arena-1/rounds.csv').map(({ Output }) => Output),
      Array(100).fill('Here'),
    );
  });

  it('plays protocol bots: one that needs a moment, one in a path with a space, and a worker’s script', async (test) => {
    const { run, column } = classroom(test, {
      'My Bots/slow.cjs': SLOW_STARTER,
      'worker.js': `postMessage({ type: 'info', features: ['tetris-elements/view'] });
        onmessage = ({ data: { type, view } }) => {
          if (type === 'rules') postMessage({ type: 'ready' });
          if (type === 'suggest') postMessage({ type: 'suggestion', moves: [view.placements[0].move] });
        };`,
    });
    await run(['arena', 'node My Bots/slow.cjs', 'worker.js', ...SHORT]);
    assert.deepEqual(column('Pieces'), { 'node My Bots/slow.cjs': '5', worker: '5' });
  });

  it(
    'runs a program by its path, and no script that a shell’s * has brought',
    { skip: IS_WINDOWS },
    async (test) => {
      const script = '#!/bin/sh\nexec node process.cjs';
      const names = ['My Bots/bot', './own.sh', 'class/pupil.sh'];
      const { folder, run, sheet, column } = classroom(
        test,
        Object.fromEntries(names.map((name) => [name, script])),
      );
      for (const name of names) chmodSync(join(folder, name), 0o755);
      await run(['arena', ...names, ...SHORT]);
      assert.deepEqual(column('Pieces'), { 'My Bots/bot': '5', './own.sh': '5' });
      assert.equal(sheet('arena-1/left-out.csv')[0].File, 'class/pupil.sh');
    },
  );

  it('ends a program and a module that hang, and shows what came before the loop', async (test) => {
    const { report, ended } = await lifeline(test);
    const { run, column } = classroom(test, {
      'stuck.cjs': `${report}.then(() => require('./process.cjs'));`,
      'loops.js': `await ${report}; console.log('x'.repeat(500000)); console.log('Before'); export default () => { for (;;); };`,
    });
    await run(['arena', 'node stuck.cjs hang', 'loops.js', ...SHORT, '--time-limit=50', '--cores=2']);
    assertMatches(column('Errors'), {
      loops: /no answer within 50 ms/,
      'node stuck.cjs hang': /within 50 ms.*flushed/,
    });
    assertMatches(column('Output'), { loops: /x Before$/, 'node stuck.cjs hang': /^A banner/ });
    // Each is late beside the other, and then once more alone.
    assert.equal(await ended(), 4);
  });

  // On Windows a test cannot press Ctrl+C: any signal ends a process at once.
  it('at Ctrl+C ends its bots, and keeps the complete rounds', { skip: IS_WINDOWS }, async (test) => {
    const { report, ended } = await lifeline(test);
    const { run, sheet } = classroom(test, {
      'waits.js': `import { readFileSync } from 'node:fs';
        await ${report};
        export default () => { readFileSync(0); console.log('Under way'); for (;;); };`,
    });
    const running = run(['arena', 'module.js', 'waits.js', ...SHORT, '--verbose']);
    running.child.stderr.on('data', (text) => text.includes('Under way') && running.child.kill('SIGINT'));
    const { status, stdout } = await running;
    assert.equal(status, 130);
    assert.match(stdout, /all bots have played, 0 of 1/);
    assert.deepEqual(
      sheet('arena-1/rounds.csv').map((line) => line['In the table']),
      ['0'],
    );
    assert.equal(await ended(), 1);
  });

  it('has examples that grow in skill', async (test) => {
    const { run, sheet } = classroom(test);
    await run(['arena', EXAMPLES, ...SHORT, '--pieces=200']);
    assert.deepEqual(
      sheet('arena-1/table.csv').map(({ Bot }) => Bot),
      ['fours', 'tidy', 'low'],
    );
  });

  it(
    'has an example in Python that plays as its twin does, also without its flush',
    { skip: !PYTHON },
    async (test) => {
      const example = readFileSync(join(EXAMPLES, 'tidy.py'), 'utf8');
      const { run, sheet } = classroom(test, { 'unflushed.py': example.replace(', flush=True', '') });
      const twins = [
        join(EXAMPLES, 'tidy.js'),
        `${PYTHON} "${join(EXAMPLES, 'tidy.py')}"`,
        `${PYTHON} unflushed.py`,
      ];
      await run(['arena', ...twins, ...SHORT, '--rules=bib', '--pieces=40'], { PYTHONUNBUFFERED: undefined });
      const results = sheet('arena-1/rounds.csv').map(({ Pieces, Lines, Score }) => [Pieces, Lines, Score]);
      assert.deepEqual(results, Array(3).fill(results[0]));
      assert.equal(results[0][0], '40');
    },
  );
});
