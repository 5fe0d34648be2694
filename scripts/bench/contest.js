import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { dist } from '../../test/e2e/site.js';

/** A class, and two sizes of which one is ten times the other. `BOTS`, such as `30` or `3,30`, names other sizes. */
const BOT_COUNTS = process.env.BOTS?.split(',').map(Number) ?? [30, 10, 100];

/**
 * The example `tidy.js` with other weights for each index, so that no two bots play alike.
 *
 * @param {number} index
 */
export function tidyBot(index) {
  const example = readFileSync(join(dist, 'examples/tidy.js'), 'utf8');
  const holeWeight = 4 + ((index * 37) % 100) / 10;
  const roughnessWeight = (6 + ((index * 3) % 11)) / 10;
  const changed = example.replace(
    '8 * holes(board) + ',
    `${holeWeight} * holes(board) + ${roughnessWeight} * `,
  );
  if (changed === example) throw new Error('tidy.js no longer has the weights that this benchmark changes.');
  return changed;
}

/**
 * Runs the command once, as a teacher would.
 *
 * @param {number} botCount
 */
async function playVersus(botCount) {
  const cwd = mkdtempSync(join(tmpdir(), 'tetris-bench-'));
  try {
    mkdirSync(join(cwd, 'class'));
    for (let index = 0; index < botCount; index++)
      writeFileSync(join(cwd, 'class', `bot-${index + 1}.js`), tidyBot(index));
    const args = [join(dist, 'cli/main.js'), 'arena', 'class', '--contest', 'versus'];
    const began = performance.now();
    await promisify(execFile)(process.execPath, args, { cwd });
    const seconds = Math.round((performance.now() - began) / 1000);
    const { settings, records } = JSON.parse(readFileSync(join(cwd, 'arena-1/contest.json'), 'utf8'));
    const results = records.flatMap(({ performances }) => performances);
    return {
      format: settings.format,
      matches: records.length,
      'bots’ moves': results.reduce((sum, { pieces }) => sum + pieces, 0),
      errors: results.filter(({ fault }) => fault).length,
      seconds,
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/** Plays `versus` with the default options. */
export function contest() {
  return forEachSize(playVersus);
}

/**
 * Measures each size once, as a contest is long.
 *
 * @param {(botCount: number) => Promise<Record<string, number | string>>} measure
 */
export async function forEachSize(measure) {
  const rows = {};
  for (const count of BOT_COUNTS) rows[`${count} bots`] = await measure(count);
  const [few, many] = [rows['10 bots'], rows['100 bots']];
  if (few && many) {
    const ratios = Object.keys(few)
      .filter((name) => typeof few[name] === 'number' && few[name] > 0)
      .map((name) => [name, Number((many[name] / few[name]).toFixed(1))]);
    rows['100 bots ÷ 10 bots'] = Object.fromEntries(ratios);
  }
  return rows;
}
