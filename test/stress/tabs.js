// The last release and this build, in two tabs of one profile, take turns and work at once on one database.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { launchBrowser } from '../../scripts/browser/launch.js';
import { eventually } from '../e2e/eventually.js';
import { builtRelease } from './release.js';
import { serveTabs } from './site.js';
import { listOf, Record, valueOf } from './tabs-record.js';

const OLD_SETTINGS = {
  mode: ['sprint', 'ultra'],
  theme: ['dark', 'retro'],
  repeatInterval: [30, 80],
  musicVolume: [0, 70],
  marks: [true, false],
};

/** What each tab knows. `version` is that of the saves that it writes. */
const TABS = [
  { name: 'release', version: 1, modes: ['marathon', 'marathon', 'sprint', 'ultra'], settings: OLD_SETTINGS },
  {
    name: 'build',
    version: 2,
    modes: ['marathon', 'marathon', 'sprint', 'ultra', 'dig', 'versus'],
    settings: {
      ...OLD_SETTINGS,
      mode: [...OLD_SETTINGS.mode, 'dig', 'versus'],
      theme: [...OLD_SETTINGS.theme, 'auto'],
      repeatInterval: [...OLD_SETTINGS.repeatInterval, 0],
      previews: [1, 5],
      softDrop: [5, 'instant'],
    },
  },
];

/** Enough to win a race or a match. */
const MANY_PIECES = 150;

const pick = (choices, number) => choices[number % choices.length];

/** Each gets a tab, the record, and a move with a `choice` of rules and mode, a `number` and a `name`. */
const ACTS = {
  async save(tab, record, { choice, number }) {
    const round = await tab.call('save', { choice, pieces: number % 12 });
    if (round) record.saves.push(round);
  },

  /** Also a save of the other tab. */
  async 'play on'(tab, record, { number }) {
    const round = pick(
      record.saves.filter(({ version }) => version <= tab.version),
      number,
    );
    const saved = round && (await tab.call('save', { round, pieces: 2 }));
    if (saved) record.saves.push(saved);
  },

  async score(tab, record, { choice, number, name }) {
    const pieces = ['marathon', 'ultra'].includes(choice.mode) ? 5 + (number % 40) : MANY_PIECES;
    const value = valueOf(await tab.call('finish', { choice, pieces }));
    if (!value) return;
    const score = { list: listOf(choice), value, inHistory: tab.name === 'build' };
    if (record.isSurelyListed(score)) {
      await eventually(() => tab.call('enterName', name));
      score.name = name;
    }
    record.scores.push(score);
    tab.count(`results in ${choice.mode}`);
  },

  async list(tab, record, { choice }) {
    await tab.call('choose', choice);
    await eventually(() => record.checkLists(tab, choice));
  },

  async configure(tab, record, { number }) {
    const [name, values] = pick(Object.entries(tab.settings), number);
    record.settings[name] = pick(values, number >> 8);
    await tab.call('configure', { [name]: record.settings[name] });
  },

  async delete(tab, record, move) {
    await ACTS.list(tab, record, move);
    const [newest] = (await record.checkDatabase(tab)).newestFirst;
    if (!newest) return;
    await tab.call('deleteNewestSave');
    const index = record.saves.findIndex((round) => JSON.stringify(round) === JSON.stringify(newest));
    record.saves.splice(index, 1);
  },

  reload: (tab, _record, { number }) => tab.load(number),
};

/** Only these happen in both tabs at once. For the others, one person would have to be in both. */
const WRITING = ['save', 'play on', 'score', 'score', 'score'];
const ALL = [...WRITING, 'list', 'list', 'configure', 'configure', 'delete', 'reload'];

function moves(tab, acts) {
  const choice = fc.record({ rules: fc.constantFrom('bib', 'modern'), mode: fc.constantFrom(...tab.modes) });
  return fc.record({ tab: fc.constant(tab.name), act: fc.constantFrom(...acts), choice, number: fc.nat() });
}

/** A step is one tab's move, or a move of each. */
const anyStep = fc.oneof(
  ...TABS.map((tab) => fc.tuple(moves(tab, ALL))),
  fc.tuple(...TABS.map((tab) => moves(tab, WRITING))),
);

async function openTab(context, site, knowledge, { seed, plant, counts }) {
  const { name } = knowledge;
  const page = await context.newPage();
  const tab = {
    ...knowledge,
    complaints: [],
    count: (what) => (counts[`${name}: ${what}`] = (counts[`${name}: ${what}`] ?? 0) + 1),
    call: (...call) => page.evaluate(async ([what, value]) => (await import('./tab.js'))[what](value), call),
    async load(number) {
      await page.goto(`${site.url}${name}.html?seed=${number}`, { timeout: 120_000 });
      if (plant && name === 'build') await page.evaluate(plant);
    },
  };
  page.on('pageerror', (error) => tab.complaints.push(error.stack));
  page.on('console', (message) => tab.complaints.push(message.text()));
  await tab.load(2 * seed + knowledge.version);
  return tab;
}

async function audit(tabs, record) {
  await eventually(() => record.checkDatabase(tabs.build));
  for (const tab of Object.values(tabs)) {
    await tab.call('choose');
    await eventually(() => record.checkSettings(tab));
    assert.deepEqual(tab.complaints, [], `The ${tab.name} complains: ${tab.complaints}`);
  }
}

/**
 * Gives `counts` of what was done, its `history`, and the first `failure`.
 *
 * @param release A folder that keeps the release's build from run to run.
 * @param plant Runs in this build's tab.
 */
export async function shareBetweenTabs({ seed, steps = 1000, release, plant }) {
  const scratch = mkdtempSync(join(tmpdir(), 'tetris-'));
  const site = await serveTabs(builtRelease(release ?? scratch)).finally(() =>
    rmSync(scratch, { recursive: true }),
  );
  const browser = await launchBrowser();
  const [record, tabs, counts, history] = [new Record(), {}, {}, []];
  try {
    const context = await browser.newContext({ reducedMotion: 'reduce' });
    for (const tab of TABS) tabs[tab.name] = await openTab(context, site, tab, { seed, plant, counts });
    // The first round would change this setting, and perhaps in both tabs at once.
    await tabs.release.call('configure', { hint: false });
    for (const [index, step] of fc.sample(fc.noBias(anyStep), { seed, numRuns: steps }).entries()) {
      history.push(
        `${index + 1} ${step.map(({ tab, act, choice }) => `${tab}: ${act} ${listOf(choice)}`).join(', ')}`,
      );
      await Promise.all(
        step.map(({ tab, act, ...move }) => {
          tabs[tab].count(act);
          return ACTS[act](tabs[tab], record, { ...move, name: `${tab} ${index + 1}` });
        }),
      );
      await audit(tabs, record);
    }
    return { counts, history };
  } catch ({ message }) {
    return { counts, history, failure: `Seed ${seed}, step ${history.length}: ${message}` };
  } finally {
    await Promise.all([site.close(), browser.close()]);
  }
}
