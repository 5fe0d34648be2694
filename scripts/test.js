// Runs the element tests in a browser and, beside them, the tests that run in Node. Prints the total.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { relative } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { startTestRunner } from '@web/test-runner';
import { findBrowser } from './browser/find-browser.js';
import { filesIn } from './files.js';

const total = { passed: 0, skipped: 0 };
/**
 * Named again at the very end, as a long log is often cut.
 *
 * @type {string[]}
 */
const failures = [];

/**
 * @param {import('@web/test-runner').TestSuiteResult} [suite]
 * @returns {import('@web/test-runner').TestResult[]}
 */
function testsOf(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];
}

async function runElementTests() {
  const runner = await startTestRunner({ autoExitProcess: false, readCliArgs: false });
  // The runner has printed why it could not start.
  if (!runner) process.exit(1);
  const passed = await new Promise((resolve) => runner.on('stopped', resolve));
  for (const session of runner.sessions.all()) {
    const all = testsOf(session.testResults);
    const tests = all.filter((test) => !test.skipped);
    total.skipped += all.length - tests.length;
    const failed = tests.filter((test) => !test.passed);
    total.passed += tests.length - failed.length;
    const place = `${session.browser.name}, ${relative('.', session.testFile)}`;
    failures.push(...failed.map(({ name, error }) => `${place}: ${name}: ${error?.message}`));
    // A file that could not be loaded has no tests, and must still count.
    if (!failed.length && !session.passed) failures.push(`${place} did not run to its end`);
  }
  if (!passed && !failures.length) failures.push('The element tests did not run to their end');
}

/**
 * Builds, then runs the tests of the build and of the pure code.
 *
 * @returns {Promise<string[]>} The report, which waits so that it doesn't cut into the other one.
 */
async function runNodeTests() {
  const [status] = await once(spawn(process.execPath, ['scripts/build.js'], { stdio: 'inherit' }), 'exit');
  if (status !== 0) failures.push('The build');
  const ofTheBuild = ['test/e2e', 'test/release', 'test/stress'].flatMap((folder) =>
    filesIn(folder, '.test.js'),
  );
  const files = [...(status === 0 ? ofTheBuild : []), 'test/pure.test.js'];
  const events = run({ files, concurrency: 2 });
  events.on('test:pass', ({ details, skip, todo }) => {
    if (details.type !== 'suite') total[skip || todo ? 'skipped' : 'passed']++;
  });
  events.on('test:fail', ({ name, details }) => {
    const { failureType } = /** @type {{failureType?: string}} */ (details.error);
    if (failureType !== 'subtestsFailed') failures.push(`Node: ${name}`);
  });
  return events.compose(new spec()).toArray();
}

// Before both halves look for it, as that may install it.
findBrowser();
const [, report] = await Promise.all([runElementTests(), runNodeTests()]);

// The element test runner leaves handles open, so the process is ended once the last line is out.
const summary = [
  ...failures.map((failure) => `Failed: ${failure.slice(0, 400)}`),
  `${total.passed} passed, ${failures.length} failed, ${total.skipped} skipped`,
];
process.stdout.write(`${report.join('')}\n${summary.join('\n')}\n`, () =>
  process.exit(failures.length ? 1 : 0),
);
