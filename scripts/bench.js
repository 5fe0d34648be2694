// Measures the build. `npm run bench -- cpu heap --runs 3` picks parts and the number of runs.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { bot, ladder } from './bench/bots.js';
import { callbacks } from './bench/callbacks.js';
import { classroom, studioContest } from './bench/classroom.js';
import { contest } from './bench/contest.js';
import { cpu } from './bench/cpu.js';
import { engine } from './bench/engine.js';
import { latency } from './bench/latency.js';
import { load, shift } from './bench/loading.js';
import { heap } from './bench/memory.js';
import { placements } from './bench/placements.js';
import { scaling } from './bench/scaling.js';
import { show } from './bench/show.js';
import { solver } from './bench/solver.js';
import { setUpStage } from './bench/stage.js';

const PARTS = {
  cpu,
  callbacks,
  latency,
  load,
  shift,
  engine,
  placements,
  solver,
  bot,
  ladder,
  contest,
  heap,
  scaling,
  show,
  classroom,
  'studio-contest': studioContest,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' } },
});
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')}.`);

const stage = await setUpStage();
console.log(
  `Chromium ${stage.browser.version()}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
try {
  for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
    console.log(`\n${name}`);
    console.table(await PARTS[name](stage, Number(values.runs)));
  }
} finally {
  await stage.close();
}
