// Installs the package outside the checkout, as its users do. It needs the registry, so `npm test` leaves it out.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { ELEMENTS, ENTRIES } from '../../scripts/package/entries.js';
import { BOTS, writeFiles } from '../e2e/arena-bots.js';
import { examplesIn, linksIn, pagesIn } from '../e2e/docs-pages.js';
import { PROMISES } from '../e2e/docs-promises.js';
import { eventually } from '../e2e/eventually.js';
import { useBrowser } from '../e2e/player.js';
import { serveBuild } from '../e2e/site.js';
import { freshClone, newProject, run } from './project.js';
import { followTutorial } from './tutorial.js';

const { version, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tetris-package-')));
const [clone, packed, fromGit] = ['clone', 'packed', 'from-git'].map((name) => join(scratch, name));
const tarball = join(clone, `tetris-elements-${version}.tgz`);

/** The manual's examples that run in Node. */
const programs = pagesIn()
  .flatMap(examplesIn)
  .filter(({ name }) => PROMISES[name]?.output);

const node = (project, code) => run(project, process.execPath, '--input-type=module', '-e', code);
const tool = (project, name, ...args) => run(project, resolve('node_modules/.bin', name), ...args);

/** What a bundler makes of some code in the project, as one text. */
async function bundled(code) {
  const input = join(packed, 'entry.js');
  writeFileSync(input, code);
  const options = {
    write: false,
    minify: false,
    rolldownOptions: { input, output: { codeSplitting: false } },
  };
  const { output } = await build({ configFile: false, logLevel: 'warn', root: packed, build: options });
  return output[0].code;
}

describe('the package', () => {
  const visit = useBrowser();
  let packing;
  before(() => {
    freshClone(clone);
    packing = run(clone, 'npm', 'pack', '--foreground-scripts');
    const frameworks = ['@types/react', 'vue', 'svelte'].map((name) => `${name}@${devDependencies[name]}`);
    newProject(packed, tarball, ...frameworks);
    newProject(fromGit, `git+${pathToFileURL(clone)}`);
  });
  after(() => rmSync(scratch, { recursive: true, force: true }));

  it('is built once when a fresh clone is packed', () => {
    assert.equal(packing.match(/^Built into/gm).length, 1);
  });

  it('passes publint', () => {
    assert.match(tool(packed, 'publint', '--strict', tarball), /All good/);
  });

  it('offers its bundles, languages, licences and manifest by name', () => {
    for (const name of [
      'dist/tetris.js',
      'dist/tetris.classic.js',
      'dist/tetris.html',
      'dist/LICENSES.txt',
      'dist/course.js',
      'dist/course.classic.js',
      'tetris.css',
      'dist/templates/tetris.xlf',
      'xliff/de.xlf',
      'custom-elements.json',
    ]) {
      const path = node(
        packed,
        `import { createRequire } from 'node:module';
        process.stdout.write(createRequire(import.meta.url).resolve('tetris-elements/${name}'));`,
      );
      assert.ok(path.startsWith(packed) && existsSync(path), name);
    }
  });

  it("leaves out the college's zip, which the build has made", () => {
    const hasZip = (folder) => existsSync(join(folder, 'dist/tetris-elements.zip'));
    assert.deepEqual([clone, join(packed, 'node_modules/tetris-elements')].map(hasZip), [true, false]);
  });

  it('exports its version', () => {
    assert.equal(node(packed, `process.stdout.write((await import('tetris-elements')).version);`), version);
  });

  for (const [module, moduleResolution] of [
    ['esnext', 'bundler'],
    ['nodenext', 'nodenext'],
  ]) {
    it(`has types that hold under ${moduleResolution} resolution, also for React and Vue`, () => {
      const compilerOptions = { module, moduleResolution, target: 'es2022', jsx: 'react-jsx', strict: true };
      writeFileSync(join(packed, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
      assert.equal(tool(packed, 'tsc', '--noEmit'), '');
    });
  }

  it("has types for Svelte, with which svelte-check finds a template's mistakes and nothing else", () => {
    const { stdout } = spawnSync(resolve('node_modules/.bin/svelte-check'), ['--output', 'machine'], {
      cwd: packed,
      encoding: 'utf8',
    });
    const problems = stdout.match(/ (ERROR|WARNING) .*/g);
    assert.equal(problems.length, 2, stdout);
    assert.match(problems[0], /chess/);
    assert.match(problems[1], /points/);
  });

  it('gives a bundler the one tag that is asked for, and every tag of the game from the main entry', async () => {
    const tagsIn = (code) => ELEMENTS.map(({ tag }) => tag).filter((tag) => code.includes(`define("${tag}"`));
    for (const { name, tag } of ELEMENTS.filter(({ name }) => !['app', 'lab', 'lesson'].includes(name))) {
      assert.deepEqual(tagsIn(await bundled(`import 'tetris-elements/${name}';`)), [tag]);
    }
    assert.deepEqual(
      tagsIn(await bundled("import 'tetris-elements';")),
      ELEMENTS.map(({ tag }) => tag).filter((tag) => !['emmet-game', 'tetris-lab'].includes(tag)),
    );
  });

  it('gives a bundler the five basic tags, without the bots and the messages of other elements', async () => {
    const basic = await bundled("import 'tetris-elements/basic';");
    const game = await bundled("import 'tetris-elements/game';");
    assert.deepEqual(basic.match(/(?<=define\("tetris-)[\w-]+/g).sort(), [
      'board',
      'controls',
      'game',
      'preview',
      'score',
    ]);
    for (const mark of [/function builtInBot/, /function solveRound/]) {
      assert.match(game, mark);
      assert.doesNotMatch(basic, mark);
    }
    assert.match(basic, /"figure\.score": "Punkte"/);
    assert.doesNotMatch(basic, /"(lesson|say|settings|studio)\.[\w.-]+":/);
  });

  it('has one copy of Lit, of Dexie and of the German, however many entries are imported', async () => {
    const code = await bundled(ELEMENTS.map(({ name }) => `import 'tetris-elements/${name}';`).join(''));
    for (const mark of [
      /litHtmlVersions \?\?=/g,
      /Dexie\.semVer|semVer:/g,
      /Sammle zwei Minuten lang Punkte/g,
    ]) {
      assert.equal(code.match(mark)?.length, 1, String(mark));
    }
  });

  it('gives a bundler the engine without Lit', async () => {
    const code = await bundled("import { startRound } from 'tetris-elements/engine'; alert(startRound({}));");
    assert.match(code, /function startRound/);
    assert.doesNotMatch(code, /HTMLElement|customElements/);
  });

  it('takes a pupil through the tutorial, to a test that passes and can fail', () => {
    followTutorial(join(scratch, 'pupil'), tarball);
  });

  for (const [origin, project] of [
    ['npm pack', packed],
    ['a git URL', fromGit],
  ]) {
    it(`from ${origin}, every entry can be imported in Node`, () => {
      for (const name of Object.keys(ENTRIES).map((entry) =>
        `tetris-elements/${entry}`.replace(/\/index$/, ''),
      )) {
        const count = node(project, `process.stdout.write('' + Object.keys(await import('${name}')).length)`);
        assert.ok(Number(count) > 0, `${name} exports nothing`);
      }
    });

    it(`from ${origin}, it has the whole manual, with no dead link, anchor or image`, () => {
      assert.deepEqual(
        linksIn(join(project, 'node_modules/tetris-elements')),
        linksIn('.').map((link) => ({ ...link, alive: true })),
      );
    });

    for (const { name, code } of programs) {
      it(`from ${origin}, the example keeps its promise: ${name}`, () => {
        assert.match(node(project, code), PROMISES[name].output);
      });
    }

    it(`from ${origin}, the command runs a module, a second process and a bot that hangs`, () => {
      writeFiles(project, BOTS);
      const bots = ['module.js', 'node process.cjs', 'hangs.js'];
      const options = '--contest survival --rounds 1 --pieces 8 --time-limit 3000 --lang en'.split(' ');
      const table = run(project, 'npx', '--no', '--', 'tetris-elements', 'arena', ...bots, ...options);
      assert.match(table, / module +1\/1 +8\.0 .* 0\n/);
      assert.match(table, / node process.cjs +1\/1 +8\.0 .* 0\n/);
      assert.match(table, /3 +hangs +0\/1 +2\.0 .* 1\n/);
      assert.match(readFileSync(join(project, 'arena-1/rounds.csv'), 'utf16le'), /no answer within 3,000 ms/);
      assert.equal(readdirSync(join(project, 'arena-1/replays')).length, 3);
    });

    it(`from ${origin}, a bundled page plays a round in German`, async (test) => {
      await build({ configFile: false, logLevel: 'warn', root: project, base: './' });
      const site = await serveBuild({}, { folder: join(project, 'dist') });
      test.after(site.close);
      const player = await visit(`${site.url}index.html`);
      await player.start();
      await player.dropUntilOver();
      await eventually(async () => assert.equal(await player.button('Noch einmal').isVisible(), true));
      assert.deepEqual(player.complaints, []);
    });
  }
});
