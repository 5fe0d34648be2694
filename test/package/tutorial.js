import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserFlags, findBrowser } from '../../scripts/browser/find-browser.js';
import { examplesIn, filesSavedFrom } from '../e2e/docs-pages.js';
import { run } from './project.js';

/** Follows the tutorial's page on Lit in a new folder, as a pupil does: saves each file and types each command. */
export function followTutorial(folder, tarball) {
  const save = (name, text) => writeFileSync(join(folder, name), text);
  // `npx vite` would serve for ever, and a build finds the same imports.
  const type = (line) => run(folder, ...line.replace(/^npx vite$/, '$& build').split(' '));

  mkdirSync(folder);
  copyFileSync(tarball, join(folder, 'tetris-elements.tgz'));
  // A pupil needs no such file. It gives the test runner the browser and the flags of our other tests.
  const launchOptions = { executablePath: findBrowser(), args: browserFlags };
  save(
    'web-test-runner.config.mjs',
    `import { chromeLauncher } from '@web/test-runner';
    export default { browsers: [chromeLauncher(${JSON.stringify({ launchOptions })})] };`,
  );

  const examples = examplesIn('docs/app/lit.md');
  let last;
  for (const example of examples) {
    for (const [name, code] of Object.entries(filesSavedFrom([example]))) save(name, code);
    if (example.language !== 'sh') continue;
    for (const line of example.code.trim().split('\n')) last = { line, output: type(line) };
  }
  assert.match(last.output, /2 passed, 0 failed/);

  save('stack-meter.js', filesSavedFrom(examples)['stack-meter.js'].replace('!==', '==='));
  assert.throws(() => type(last.line), /expected 'Height: 17' to equal 'Height: 3'/);
}
