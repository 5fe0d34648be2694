// Runs the element tests, builds, runs the tests that need Node or the build, and prints the total.
import { spawnSync } from 'node:child_process';
import { pipeline } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { startTestRunner } from '@web/test-runner';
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

async function runNodeTests() {
  const events = run({
    files: ['scripts', 'test/e2e', 'test/stress'].flatMap((folder) => filesIn(folder, '.test.js')),
  });
  events.on('test:pass', ({ details, skip, todo }) => {
    if (details.type !== 'suite') total[skip || todo ? 'skipped' : 'passed']++;
  });
  events.on('test:fail', ({ details }) => {
    if (details.error.failureType !== 'subtestsFailed') total.failed++;
  });
  await pipeline(events, new spec(), process.stdout, { end: false });
}

await runElementTests();
if (spawnSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' }).status === 0)
  await runNodeTests();
else total.failed++;

// The element test runner leaves handles open, so the process is ended once the last line is out.
process.stdout.write(`\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped\n`, () =>
  process.exit(total.failed ? 1 : 0),
);
