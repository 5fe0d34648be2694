// Runs the pure tests, the element tests in their first variant, and one played round of the build. Prints the total.
// With --full it runs every variant, and every test of the build.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { launchers } from './browser/launchers.js';
import { filesIn } from './files.js';
import { elementTests } from './test/element-files.js';
import { nodeJob, runJobs, scriptJob } from './test/jobs.js';

/** A browser has one focus and one keyboard, so the element tests are shared among several of each kind. */
const PARTS = 4;

const { full } = parseArgs({ options: { full: { type: 'boolean' } } }).values;
const browsers = (process.env.BROWSERS ?? 'chromium').split(',');

/** @param {string} browser */
function elementJobs(browser) {
  const env = { BROWSERS: browser, QUICK: String(!full) };
  return Array.from({ length: PARTS }, (_, part) => {
    const files = elementTests(browser).filter((_, index) => index % PARTS === part);
    return scriptJob(
      `Elements in ${browser}, ${part + 1} of ${PARTS}`,
      'scripts/test/elements.js',
      files,
      env,
    );
  });
}

const build = scriptJob('The build', 'scripts/build.js');
const testsOfTheBuild = full
  ? ['test/stress', 'test/e2e', 'test/release'].flatMap((folder) => filesIn(folder, '.test.js'))
  : ['test/e2e/single-file.test.js'];

// This installs the browsers that are missing, which the jobs could not do side by side.
launchers(['chromium', ...browsers].join());

const results = await runJobs(
  [
    build,
    ...browsers.flatMap(elementJobs),
    nodeJob('test/pure.test.js'),
    ...testsOfTheBuild.map((file) => ({ ...nodeJob(file), after: build })),
  ],
  Math.min(availableParallelism(), 4),
);

/** @param {'passed' | 'skipped'} kind */
const count = (kind) => results.reduce((sum, result) => sum + result[kind], 0);
// They are named again at the very end, as a long log is often cut.
const failures = results.flatMap((result) => result.failures);
for (const failure of failures) console.log(`Failed: ${failure.slice(0, 400)}`);
console.log(`${count('passed')} passed, ${failures.length} failed, ${count('skipped')} skipped`);
process.exitCode = failures.length ? 1 : 0;
