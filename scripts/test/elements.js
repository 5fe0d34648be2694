// Runs the element tests that the arguments name, and sends the counts to the process that started this one.
import { relative } from 'node:path';
import { defaultReporter, startTestRunner } from '@web/test-runner';
import config from '../../web-test-runner.config.mjs';

/**
 * @param {import('@web/test-runner').TestSuiteResult} [suite]
 * @returns {import('@web/test-runner').TestResult[]}
 */
function testsOf(suite) {
  return suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];
}

const runner = await startTestRunner({
  autoExitProcess: false,
  readCliArgs: false,
  readFileConfig: false,
  config: {
    ...config,
    files: process.argv.slice(2),
    reporters: [defaultReporter({ reportTestProgress: false })],
  },
});
// The runner has printed why it could not start.
if (!runner) process.exit(1);
const hasPassed = await new Promise((resolve) => runner.on('stopped', resolve));

/** @type {import('./jobs.js').Counts} */
const counts = { passed: 0, skipped: 0, failures: [] };
for (const session of runner.sessions.all()) {
  const all = testsOf(session.testResults);
  const tests = all.filter((test) => !test.skipped);
  const failed = tests.filter((test) => !test.passed);
  counts.skipped += all.length - tests.length;
  counts.passed += tests.length - failed.length;
  const place = `${session.browser.name}, ${relative('.', session.testFile)}`;
  counts.failures.push(...failed.map(({ name, error }) => `${place}: ${name}: ${error?.message}`));
  // A file that could not be loaded has no tests, and must still count.
  if (!failed.length && !session.passed) counts.failures.push(`${place} did not run to its end`);
}
if (!hasPassed && !counts.failures.length) counts.failures.push('The element tests did not run to their end');

// The runner leaves handles open, so the process is ended once the last line is out.
process.stdout.write('', () => process.send?.(counts, () => process.exit()));
