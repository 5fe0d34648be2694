// Runs the element tests in a browser and, beside them, the tests that run in Node. Prints the total.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { startTestRunner } from '@web/test-runner';
import { findBrowser } from './browser/find-browser.js';
import { filesIn } from './files.js';

const total = { passed: 0, failed: 0, skipped: 0 };

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

async function runElementTests() {
  const runner = await startTestRunner({ autoExitProcess: false, readCliArgs: false });
  // The runner has printed why it could not start.
  if (!runner) process.exit(1);
  const passed = await new Promise((resolve) => runner.on('stopped', resolve));
  for (const session of runner.sessions.all()) {
    const tests = testsOf(session.testResults).filter((test) => !test.skipped);
    total.skipped += testsOf(session.testResults).length - tests.length;
    const failures = tests.filter((test) => !test.passed).length;
    total.passed += tests.length - failures;
    // A file that could not be loaded has no tests, and must still count.
    total.failed += failures || (session.passed ? 0 : 1);
  }
  if (!passed) total.failed ||= 1;
}

/**
 * Builds, then runs the tests of the build and of the pure code.
 *
 * @returns {Promise<string[]>} The report, which waits so that it doesn't cut into the other one.
 */
async function runNodeTests() {
  const [status] = await once(spawn(process.execPath, ['scripts/build.js'], { stdio: 'inherit' }), 'exit');
  if (status !== 0) total.failed++;
  const ofTheBuild = ['test/e2e', 'test/release', 'test/stress'].flatMap((folder) =>
    filesIn(folder, '.test.js'),
  );
  const files = [...(status === 0 ? ofTheBuild : []), 'test/pure.test.js'];
  const events = run({ files, concurrency: 2 });
  events.on('test:pass', ({ details, skip, todo }) => {
    if (details.type !== 'suite') total[skip || todo ? 'skipped' : 'passed']++;
  });
  events.on('test:fail', ({ details }) => {
    if (details.error.failureType !== 'subtestsFailed') total.failed++;
  });
  return events.compose(new spec()).toArray();
}

// Before both halves look for it, as that may install it.
findBrowser();
const [, report] = await Promise.all([runElementTests(), runNodeTests()]);

// The element test runner leaves handles open, so the process is ended once the last line is out.
process.stdout.write(
  `${report.join('')}\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped\n`,
  () => process.exit(total.failed ? 1 : 0),
);
