// The long runs behind `npm run stress`. docs/contribute/stress.md has the options.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../../scripts/browser/launch.js';
import { filesIn } from '../../scripts/files.js';
import { killWhileSaving } from './kills.js';
import { coverageOf, coverageText, failureText, visit, VISIT_STEPS } from './monkey.js';
import { confirmEarly, PLANTED } from './planted.js';
import { serveMonkey } from './site.js';
import { IN_LONG_RUN, IN_SHORT_RUN, missing } from './wanted.js';

const DEFAULTS = { seed: 1, kills: 50, effort: 100 };
const NUMBER_OPTIONS = [...Object.keys(DEFAULTS), 'steps'];

/** @param fullRun A run of this many steps must reach every screen and control. */
async function runMonkey(monkey, fullRun, { seed, steps = fullRun }) {
  const [site, browser] = await Promise.all([serveMonkey(), launchBrowser()]);
  const visits = [];
  const plans = Array.from({ length: Math.ceil(steps / VISIT_STEPS) }, (_, index) => ({
    monkey,
    seed: seed + index,
    steps: Math.min(VISIT_STEPS, steps - index * VISIT_STEPS),
  }));
  const work = async () => {
    while (plans.length) {
      const result = await visit(browser, site, plans.shift());
      visits.push(result);
      console.log(result.failure ? failureText(result) : `Seed ${result.seed}: trace ${result.digest}`);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  await Promise.all([site.close(), browser.close()]);

  const coverage = coverageOf(visits);
  const missed = [IN_SHORT_RUN, IN_LONG_RUN].flatMap((wanted) => missing(wanted[monkey], coverage));
  const failures = visits.filter(({ failure }) => failure).length;
  console.log(`${coverageText(coverage)}\nnot reached: ${missed.join(', ') || 'none'}`);
  console.log(`${visits.reduce((sum, { step }) => sum + step, 0)} steps, ${failures} failures`);
  return !failures && (!missed.length || steps < fullRun);
}

const RUNS = {
  monkey: (options) => runMonkey('games', 100_000, options),
  embed: (options) => runMonkey('embed', 30_000, options),
  lesson: (options) => runMonkey('lesson', 30_000, options),
  course: (options) => runMonkey('course', 10_000, options),
  studio: (options) => runMonkey('studio', 30_000, options),

  async kills(options) {
    const result = await killWhileSaving(options);
    console.log(result);
    return !result.lost && !result.broken;
  },

  /** Each planted fault must be found, and again when its seed is repeated: at the same step, unless workers run. */
  async planted({ seed }) {
    const [site, browser] = await Promise.all([serveMonkey(), launchBrowser()]);
    const results = [];
    const report = (name, found, detail) => {
      results.push(found);
      console.log(`${found ? 'found' : 'MISSED'} ${name}: ${detail}`);
    };
    for (const [name, { monkey, plant, complaint }] of Object.entries(PLANTED)) {
      const [first, again] = await Promise.all(
        [1, 2].map(() => visit(browser, site, { monkey, seed, plant })),
      );
      const repeats =
        ['course', 'studio'].includes(monkey) || (first.step === again.step && first.digest === again.digest);
      const found = complaint.test(first.failure) && complaint.test(again.failure) && repeats;
      report(
        name,
        found,
        `steps ${first.step} and ${again.step}, ${first.failure?.split('\n')[0].slice(0, 100)}`,
      );
    }
    await Promise.all([site.close(), browser.close()]);
    const { lost, kills } = await killWhileSaving({ kills: 5, seed, plant: confirmEarly });
    report('a save that is confirmed too early', lost > 0, `${lost} lost after kill ${kills}`);
    return results.every(Boolean);
  },

  fuzz({ seed, effort }) {
    const env = { ...process.env, FUZZ: JSON.stringify({ seed, effort }) };
    const inNode = [
      ...['round', 'replay', 'match', 'lesson'].map(
        (name) => `packages/core/formats/src/${name}.node.test.ts`,
      ),
      ...filesIn('packages', '.fuzz.node.test.ts'),
    ];
    return [
      ['--import', 'tsx', '--test', ...inNode],
      ['node_modules/@web/test-runner/dist/bin.js', '--config', 'test/stress/fuzz.config.js'],
    ].every((args) => succeeds(args, env));
  },
};

const succeeds = (args, env) => spawnSync(process.execPath, args, { stdio: 'inherit', env }).status === 0;

function exitWithError(reason) {
  console.error(reason);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(NUMBER_OPTIONS.map((name) => [name, { type: 'string' }])),
});
const options = { ...DEFAULTS };
for (const [name, value] of Object.entries(values)) {
  options[name] = /^[1-9]\d*$/.test(value) ? +value : exitWithError(`--${name} takes a whole number from 1.`);
}
const names = positionals.length ? positionals : Object.keys(RUNS);
if (!names.every((name) => Object.hasOwn(RUNS, name)))
  exitWithError(`The runs are ${Object.keys(RUNS).join(', ')}.`);

const needsBuild = !process.env.DIST && names.some((name) => name !== 'fuzz');
if (needsBuild && !succeeds(['scripts/build.js'])) process.exit(1);
for (const name of names) {
  const start = Date.now();
  const passed = await RUNS[name](options);
  console.log(`${name} ${passed ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - start) / 1000)} s\n`);
  if (!passed) process.exitCode = 1;
}
