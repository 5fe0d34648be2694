import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { BOTS, writeFiles } from './arena-bots.js';

const COMMAND = resolve('dist/cli/main.js');
const EXAMPLES = resolve('dist/examples');
const hasPython = spawnSync('python3', ['--version']).status === 0;
const SHORT = ['--contest', 'survival', '--rounds', '1', '--pieces', '5', '--time-limit', '20000'];

describe('the command', () => {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'tetris-arena-'));
    writeFiles(folder, BOTS);
  });
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  const command = (...args) =>
    spawnSync(process.execPath, [COMMAND, '--lang', 'en', ...args], { cwd: folder, encoding: 'utf8' });
  const sheet = (path) =>
    readFileSync(join(folder, path), 'utf16le')
      .trim()
      .split('\r\n')
      .map((line) => line.split('\t').map((cell) => cell.replace(/^"|"$/g, '')));

  /** One that has ended and only waits for its parent to notice doesn't count. */
  const survivors = () =>
    readFileSync(join(folder, 'pids.txt'), 'utf8')
      .trim()
      .split('\n')
      .filter((pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout));

  it('says in its help what it takes and whose rights the bots have', () => {
    for (const args of [[], ['--help'], ['arena', '-h']]) {
      const { status, stdout } = command(...args);
      assert.equal(status, 0);
      assert.match(stdout, /^Usage: npx tetris-elements arena.*--time-limit 1000.*run with your rights/s);
    }
    assert.match(command('--help', '--lang', 'de').stdout, /mit Ihren Rechten/);
  });

  it('names what is wrong with its arguments, and plays nothing', () => {
    for (const [args, words] of [
      ['arnea', 'no command “arnea”'],
      ['arena', 'at least one bot'],
      ['arena module.js --contest versus', 'at least two'],
      ['arena modul.js', 'no file modul.js'],
      ['arena level:11', 'level:1 to level:10'],
      ['arena module.js --rouns 3', 'no option --rouns'],
      ['arena module.js --rounds 0', '--rounds takes a whole number from 1 to 100'],
      ['arena module.js --rules tgm', 'bib, modern'],
      ['arena module.js --seed', '--seed needs a value'],
      ['arena module.js --out module.js', 'cannot be written'],
    ]) {
      const { status, stdout, stderr } = command(...args.split(' '));
      assert.deepEqual([status, stdout], [2, ''], args);
      assert.ok(stderr.includes(words), stderr);
    }
    assert.deepEqual(readdirSync(folder).sort(), Object.keys(BOTS).sort());
  });

  it('plays matches, and writes sheets and replays without touching an earlier contest', async () => {
    const { readReplay } = await import(pathToFileURL('dist/lib/formats.js'));
    const args = ['arena', 'module.js', 'node process.cjs', ...SHORT, '--contest=versus', '--pieces=40'];
    const { stdout, stderr } = command(...args);
    assert.match(stderr, /^These bots run with your rights.*\[1\/1\] module – Round 1: won against node/s);
    assert.match(stdout, /1 +module +1\/1 .*\n +2 +node process.cjs +0\/1/);
    assert.deepEqual(sheet('arena-1/table.csv')[1].slice(0, 4), ['1', 'module', '1', '1']);
    assert.equal(sheet('arena-1/rounds.csv').length, 3);
    const [name] = readdirSync(join(folder, 'arena-1/replays'));
    const replay = readReplay(JSON.parse(readFileSync(join(folder, 'arena-1/replays', name), 'utf8')));
    assert.equal(replay.value.result.reason, 'knockout');
    assert.equal(command(...args).stdout, stdout);
    assert.deepEqual(sheet('arena-2/rounds.csv'), sheet('arena-1/rounds.csv'));
  });

  it('tells each pupil of a class what is wrong, and lets the others play', () => {
    const sound = `// Größe\r\n${BOTS['module.js']}`;
    writeFiles(folder, {
      'class/=1+1.js': sound,
      'class/bom.js': `\ufeff${sound}`,
      'class/notepad.js': Buffer.from(`\ufeff${sound}`, 'utf16le'),
      'class/ansi.JS': Buffer.from(sound, 'latin1'),
      'class/typo.js': 'export default function bot() {\n  return placments[0];\n}',
      'class/syntax.js': 'export default function bot() {\n\n  return [;\n}',
      'class/script.js': 'function bot() {}',
      'class/quits.js': 'export default () => process.exit(3);',
      'class/._bom.js': '\0\0',
      'class/notes.txt': 'No bot',
      'garbled.cjs': 'console.log("{type: info}"); process.stdin.resume();',
    });
    const { status } = command('arena', 'class', 'node garbled.cjs', 'node gone.cjs', ...SHORT);
    const errors = Object.fromEntries(sheet('arena-1/rounds.csv').map((cells) => [cells[0], cells[6] ?? '']));
    assert.equal(status, 0);
    for (const [name, words] of Object.entries({
      "'=1+1": /^$/,
      bom: /^$/,
      notepad: /^$/,
      ansi: /^$/,
      typo: /line 2: ReferenceError: placments/,
      syntax: /line 3: SyntaxError/,
      script: /exports no bot/,
      quits: /ended before its round did: exit 3/,
      'node garbled.cjs': /not JSON.*\{type: info\}/,
      'node gone.cjs': /ended before its round did.*exit 1/,
    }))
      assert.match(errors[name] ?? `${name} is not among ${Object.keys(errors)}`, words);
    assert.equal(Object.keys(errors).length, 11);
  });

  it('ends a program that hangs, and goes on', () => {
    const { stdout, stderr } = command(
      'arena',
      'node process.cjs hang',
      ...SHORT,
      '--time-limit=50',
      '--rounds=2',
    );
    assert.equal(stderr.match(/Piece 1: The bot gave no answer within 50 ms/g).length, 2);
    assert.match(stdout, /0\/2/);
    assert.deepEqual(survivors(), []);
  });

  it('at Ctrl+C ends its programs, and keeps the finished rounds', async () => {
    writeFiles(folder, { 'loud.cjs': `${BOTS['process.cjs']}; console.error('Under way');` });
    const args = ['arena', 'module.js', 'node loud.cjs hang', ...SHORT, '--verbose'];
    const child = spawn(process.execPath, [COMMAND, ...args], { cwd: folder });
    child.stderr.on('data', (text) => String(text).includes('Under way') && child.kill('SIGINT'));
    assert.deepEqual(await once(child, 'exit'), [130, null]);
    assert.equal(sheet('arena-1/rounds.csv').length, 2);
    assert.deepEqual(survivors(), []);
  });

  it('has examples that grow in skill', () => {
    command('arena', EXAMPLES, ...SHORT, '--pieces=200');
    const names = sheet('arena-1/table.csv').map(([, name]) => name);
    assert.deepEqual(names, ['Bot', 'fours', 'tidy', 'low']);
  });

  it('has an example in Python that plays as its twin does', { skip: !hasPython }, () => {
    const twins = [join(EXAMPLES, 'tidy.js'), `python3 "${join(EXAMPLES, 'tidy.py')}"`];
    command('arena', ...twins, ...SHORT, '--rules=bib', '--pieces=40');
    const [, javascript, python] = sheet('arena-1/rounds.csv').map((cells) => cells.slice(1, 6));
    assert.deepEqual(python, javascript);
    assert.equal(python[2], '40');
  });
});
