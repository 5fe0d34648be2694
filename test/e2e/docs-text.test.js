// What the manual mentions must exist. docs.test.js runs its examples.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { filesIn } from '../../scripts/files.js';
import { codeSpansIn, examplesIn, linksIn, pagesIn } from './docs-pages.js';
import { dist, fileUrl } from './site.js';

const read = (path) => readFileSync(path, 'utf8');
const { scripts, dependencies, devDependencies } = JSON.parse(read('package.json'));

const spans = pagesIn().flatMap((page) => codeSpansIn(page).map((text) => ({ page, text })));
const shellLines = pagesIn()
  .flatMap(examplesIn)
  .filter(({ language }) => language === 'sh')
  .flatMap(({ file, code }) => code.match(/^[^#\n]+/gm).map((text) => ({ page: file, text: text.trim() })));

/** Fails with each mention that isn't right, and if there is none to check. */
function assertEach(mentions, isRight) {
  assert.notEqual(mentions.length, 0);
  assert.deepEqual(
    mentions.filter(({ text }) => !isRight(text)),
    [],
  );
}

const optionsIn = (words) => words.filter((word) => word.startsWith('-'));

/** A script of ours has the options and parts that the code in its folder names. */
function scriptTakes(name, words) {
  const [file] = scripts[name].match(/\S+\.js$/) ?? [];
  if (!words.length || !file) return !words.length;
  const code = read(file);
  const names = words.map((word) => word.replace(/^--/, '')).filter((word) => /^[a-z]/.test(word));
  return names.every((word) => code.includes(word));
}

const COMMAND = /^((node_modules\/)?tetris-elements\/)?dist\/cli\/main\.js$/;

function arenaTakes([command, ...words]) {
  const help = execFileSync(process.execPath, [join(dist, 'cli/main.js'), '--help'], { encoding: 'utf8' });
  const isListed = (option) => {
    const value = words[words.indexOf(option) + 1] ?? '';
    return new RegExp(`^ +${option} .*${/^[a-z]/.test(value) ? value : ''}`, 'm').test(help);
  };
  return help.includes(`main.js ${command} `) && optionsIn(words).every(isListed);
}

/** Whether the tutorial installs a version that we test with. */
function isOurVersion(wanted) {
  const [, name, version] = /^(.+)@(.+)$/.exec(wanted) ?? [];
  return { ...dependencies, ...devDependencies }[name]?.replace('^', '').startsWith(`${version}.`);
}

const isRunByTheToolsTest = (program, words) =>
  [program, ...optionsIn(words)].every((word) =>
    read('test/tools/translation-tools.test.js').includes(`'${word}'`),
  );

/** For each program that the manual calls, whether these arguments make sense. */
const PROGRAMS = {
  npm([command, ...words]) {
    if (command === 'run') return words[0] in scripts && scriptTakes(words[0], words.slice(2));
    if (command === 'install') return words.every((word) => word.endsWith('.tgz') || isOurVersion(word));
    return command in scripts || ['init', 'pack', 'pkg'].includes(command);
  },
  npx: ([program]) => program !== 'tetris-elements' && existsSync(`node_modules/.bin/${program}`),
  node: ([script, ...words]) =>
    COMMAND.test(script)
      ? arenaTakes(words)
      : [script, ...words].filter((word) => word.includes('/')).every(existsSync),
  xliff2po: (words) => isRunByTheToolsTest('xliff2po', words),
  pomerge: (words) => isRunByTheToolsTest('pomerge', words),
};

describe('the manual', () => {
  it('has no dead link, anchor or image', () => {
    const links = linksIn('.');
    assert.ok(links.some(({ target }) => target.endsWith('.png')));
    assert.deepEqual(
      links.filter(({ alive }) => !alive),
      [],
    );
  });

  it('has no page that the tables of contents leave out, from which the site makes its sidebars', () => {
    const listed = linksIn('.').filter(({ page }) => /(README|index)\.md$/.test(page));
    const paths = listed.map(({ page, target }) => join(dirname(page), target));
    assert.deepEqual(
      pagesIn().filter((page) => !paths.includes(page)),
      ['README.md'],
    );
  });

  it('gives only commands and options that exist', () => {
    const commands = [...shellLines, ...spans.filter(({ text }) => /^(npm|npx|node) /.test(text))];
    assertEach(commands, (line) => {
      const [program, ...words] = line.match(/"[^"]*"|\S+/g);
      return PROGRAMS[program]?.(words);
    });
  });

  it('names only files and folders that exist', () => {
    const paths = spans.filter(({ text }) =>
      /^(dist|demo|docs|site|packages|scripts|test|xliff)\/[\w./-]*$/.test(text),
    );
    assertEach(paths, (path) => existsSync(path.replace(/^dist/, dist)));

    const names = filesIn('packages', '').map((path) => basename(path));
    const bareNames = spans.filter(({ text }) => /^(?!name\.)[\w.-]+(\.ts|-v\d\.jsonl?)$/.test(text));
    assertEach(bareNames, (name) => names.includes(name));
  });

  it('names only functions, fields, classes and constants that the code has', () => {
    const files = [...filesIn('packages', '.ts'), ...filesIn('scripts', '.js'), ...filesIn('test', '.js')];
    const words = new Set(files.flatMap((file) => read(file).match(/\w+/g) ?? []));
    const names = spans
      .map(({ page, text }) => ({ page, text: text.replace(/\(.*\)$/, '') }))
      .filter(({ text }) => /^([a-z]*([A-Z][a-z]+)+|[A-Z]+(_[A-Z]+)+)$/.test(text));
    assertEach(names, (name) => words.has(name));
  });

  it('lists the default keys, action by action', async () => {
    const { DEFAULT_KEYS } = await import(fileUrl('lib/protocol.js'));
    const WORDS = {
      ArrowLeft: '←',
      ArrowRight: '→',
      ArrowUp: '↑',
      ArrowDown: '↓',
      KeyZ: 'the key left of X',
    };
    const wanted = Object.entries(DEFAULT_KEYS)
      .filter(([action]) => !action.startsWith('read-'))
      .map(([, codes]) => codes.map((code) => WORDS[code] ?? code.replace('Key', '')));
    const rows = read('docs/play/playing.md').match(/^\|.*/gm).slice(2);
    const listed = rows.map((row) =>
      row
        .split('|')[2]
        .trim()
        .split(/,? or |, /),
    );
    assert.deepEqual(listed, [...wanted, ['Enter']]);
  });
});
