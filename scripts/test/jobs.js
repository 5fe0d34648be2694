// The kinds of work in a test run. Each job has processes of its own and collects what they print, so several can run at once.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';

/** @typedef {{passed: number, skipped: number, failures: string[]}} Counts */
/** @typedef {Counts & {output: string}} JobResult */
/** @typedef {{name: string, run: () => Promise<JobResult>, after?: Job}} Job It begins when `after` has ended. */

/**
 * A script that may send its counts. It has failed if its exit code says so.
 *
 * @param {string} name
 * @param {string} path
 * @param {string[]} [args]
 * @param {Record<string, string>} [env]
 * @returns {Job}
 */
export function scriptJob(name, path, args = [], env = {}) {
  return {
    name,
    async run() {
      /** @type {JobResult} */
      const result = { passed: 0, skipped: 0, failures: [], output: '' };
      const child = fork(path, args, { env: { ...process.env, ...env }, silent: true });
      for (const stream of [child.stdout, child.stderr])
        stream?.setEncoding('utf8').on('data', (text) => (result.output += text));
      child.on('message', (counts) => Object.assign(result, counts));
      const [status] = await once(child, 'close');
      if (status !== 0) result.failures.push(`${name} did not run to its end`);
      return result;
    },
  };
}

/**
 * A file for Node's test runner.
 *
 * @param {string} file
 * @returns {Job}
 */
export function nodeJob(file) {
  return {
    name: file,
    async run() {
      /** @type {Counts} */
      const counts = { passed: 0, skipped: 0, failures: [] };
      const events = run({ files: [file] });
      events.on('test:pass', ({ details, skip, todo }) => {
        if (details.type !== 'suite') counts[skip || todo ? 'skipped' : 'passed']++;
      });
      events.on('test:fail', ({ name, details }) => {
        const { failureType } = /** @type {{failureType?: string}} */ (details.error);
        if (failureType !== 'subtestsFailed')
          counts.failures.push(`${file}: ${name}: ${details.error.message}`);
      });
      const lines = await events.compose(new spec()).toArray();
      return { ...counts, output: lines.join('') };
    },
  };
}

/**
 * Runs the jobs in their order, some at a time, and prints the output of each when it has ended.
 *
 * @param {Job[]} jobs
 * @param {number} atOnce
 * @returns {Promise<Counts[]>}
 */
export async function runJobs(jobs, atOnce) {
  /** @type {Map<Job, Promise<JobResult>>} */
  const begun = new Map();
  const waiting = [...jobs];

  async function work() {
    for (let job; (job = waiting.shift());) {
      if (job.after) await begun.get(job.after);
      const start = performance.now();
      const running = job.run();
      begun.set(job, running);
      const { output } = await running;
      console.log(`\n# ${job.name} (${Math.round((performance.now() - start) / 1000)} s)\n${output.trim()}`);
    }
  }

  await Promise.all(Array.from({ length: atOnce }, work));
  return Promise.all(begun.values());
}
