import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { zipSync } from 'fflate';
import { assertMatches, classroom, FIRST, SHORT } from './arena-runs.js';

const PRINTED = '{Grüße';

/** `begins` is the end of the first line of `choose`. */
const LANGUAGES = {
  python: {
    probe: [process.platform === 'win32' ? 'py' : 'python3', '--version'],
    file: 'bot.py',
    begins: '-> Placement:',
    prints: `\n    print("${PRINTED}", end="")`,
    throws: '\n    view.placements[999]',
    nothing: '\n    return None',
    broken: '\n    if',
    stale: '__pycache__/bot.pyc',
    errors: [/bot\.py:11: IndexError/, /returned: None/, /bot\.py:10: SyntaxError/],
  },
  java: {
    probe: ['javac', '-version'],
    file: 'Bot.java',
    begins: 'choose(View view) {',
    prints: `System.out.print("${PRINTED}");`,
    throws: 'view.placements.get(999);',
    nothing: 'if (view.pieces == 0) return null;',
    broken: 'int x = y;',
    stale: 'Bot.class',
    errors: [/Bot\.java:7: .*IndexOutOfBounds/, /returned: null/, /Bot\.java:7: /],
  },
  csharp: {
    probe: ['dotnet', '--version'],
    file: 'Bot.cs',
    begins: 'Choose(View view)\n    {',
    prints: `Console.Write("${PRINTED}");`,
    throws: '_ = view.Placements[999];',
    nothing: 'if (view.Pieces == 0) return null;',
    broken: 'int x = y;',
    stale: 'obj/project.assets.json',
    errors: [/Bot\.cs:9: ArgumentOutOfRange/, /returned: null/, /: Bot\.cs\(9,\d+\): error CS0103/],
  },
};

describe('the starter folders', () => {
  for (const [language, { probe, file, begins, stale, errors, ...code }] of Object.entries(LANGUAGES)) {
    const env = { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: '1' };
    const skip = spawnSync(probe[0], probe.slice(1), { env }).status !== 0 && `${probe[0]} is not installed`;

    it(
      `play as tidy.js does in ${language}, from Moodle’s zip, and name a pupil’s mistake`,
      { skip },
      async (test) => {
        const { folder, run, column } = classroom(test);
        const starter = resolve('dist/starters', language);
        const handIn = (pupil, added, mark = '') =>
          [...readdirSync(starter), stale].map((name) => {
            const text = name === stale ? 'stale' : readFileSync(join(starter, name), 'utf8');
            const content =
              name === file ? Buffer.from(mark + text.replace(begins, begins + added)) : Buffer.from(text);
            return [`${pupil}_7_assignsubmission_file/Mein Bot/${name}`, content];
          });
        const files = [
          ...handIn('Jörg & Weiß', code.prints),
          ...handIn('Throws', code.prints + code.throws, '\uFEFF'),
          ...handIn('Nothing', code.nothing),
          ...handIn('Broken', code.broken),
        ];
        writeFileSync(join(folder, 'class.zip'), zipSync(Object.fromEntries(files)));
        const tidy = resolve('dist/examples/tidy.js');
        const { status, stderr } = await run([
          'arena',
          'class.zip',
          tidy,
          '--run',
          language,
          ...SHORT,
          '--pieces',
          '30',
        ]);

        assert.equal(status, 0, stderr);
        const [Throws, Nothing, Broken] = errors;
        assertMatches(column('Errors'), { 'Jörg & Weiß': /^$/, tidy: /^$/, Throws, Nothing, Broken });
        assert.equal(column('Score')['Jörg & Weiß'], column('Score').tidy);
        assert.ok(stderr.includes(`  | ${PRINTED}`), stderr);
      },
    );
  }
});

const PROGRAM = `const send = (message) => console.log(JSON.stringify(message));
send({ type: 'info', features: ['tetris-elements/view'] });
require('node:readline').createInterface(process.stdin).on('line', (line) => {
  const { type, view } = JSON.parse(line);
  if (type === 'rules') send({ type: 'ready' });
  if (type === 'suggest') send({ type: 'suggestion', moves: [view.placements[0].move] });
});`;
/** It fails if it has run in this folder before. */
const BUILD = `require('node:fs').writeFileSync('built.cjs', ${JSON.stringify(PROGRAM)}, { flag: 'wx' });`;

describe('--run', () => {
  it('takes the scripts in a JavaScript program’s folder as parts of it, whatever its ending', async (test) => {
    const endings = ['js', 'mjs', 'cjs', 'js.txt'];
    const files = endings.flatMap((ending) => [
      [`class/${ending}/play.${ending}`, "import('./lib/program.cjs');"],
      [`class/${ending}/lib/program.cjs`, PROGRAM],
      [`class/${ending}/lib/helper.js`, 'function help() {}'],
    ]);
    const { run, column } = classroom(test, Object.fromEntries(files));
    const commands = endings.flatMap((ending) => ['--run', `node play.${ending}`]);
    await run(['arena', 'class', ...commands, ...SHORT]);
    assert.deepEqual(column('Errors'), { js: '', mjs: '', cjs: '', 'js.txt': '' });
  });

  it('builds each folder once in a copy, beside other commands and JavaScript bots', async (test) => {
    const { folder, run, column, sheet } = classroom(test, {
      'class/Ada/make.cjs': BUILD,
      'class/Ben; exit 3/deep/make.cjs': `  ${BUILD}\r\n`,
      'class/Cem/make.cjs':
        'console.log("make.cjs:4: error: first\\nmake.cjs:5: error: second"); process.exit(1);',
      'class/Dan/play.cjs': PROGRAM,
      'class/Ben; exit 3/bin/Old.class': '',
      'class/Eva/bot.js': FIRST,
      'class/Fay/Bot.java': 'class Bot {}',
    });
    const commands = [
      '--run',
      'node built.cjs',
      '--build',
      'node make.cjs',
      '--run',
      'node play.cjs',
      '--run',
      'python',
    ];
    const { stdout, stderr } = await run(['arena', 'class', ...commands, ...SHORT, '--rounds', '2']);
    assertMatches(column('Errors'), {
      Ada: /^$/,
      'Ben; exit 3': /^$/,
      Cem: /make\.cjs:4: error: first$/,
      Dan: /^$/,
      bot: /^$/,
    });
    assert.deepEqual(stdout.match(/.* – Same code as .*/g).sort(), [
      'Ada – Same code as Ben; exit 3',
      'Ben; exit 3 – Same code as Ada',
    ]);
    assert.deepEqual(readdirSync(join(folder, 'class/Ada')), ['make.cjs']);
    const reasons = sheet('arena-1/left-out.csv').map(({ File, Reason }) => [File, Reason]);
    assertMatches(Object.fromEntries(reasons), { 'class/Fay/Bot.java': /--run java/ });
    assert.match(stderr, /No folder is run with “py\w* main\.py”.*with your rights/s);
  });

  it('refuses a build that belongs to no command', async (test) => {
    const { status, stderr } = await classroom(test).run(['arena', 'level:1', '--build', 'make']);
    assert.equal(status, 2);
    assert.match(stderr, /--build needs a --run/);
  });
});
