// Drives the monkeys in page/, and gives them real keys and clicks.

/** A visit has a seed and a profile of its own, so that a failure is never more than this many steps away. */
export const VISIT_STEPS = 1000;

const statusesOf = (id) =>
  ['ready', 'playing', 'paused', 'over', 'closed', 'removed'].map((status) => `${id} ${status}`);

/** For each monkey, what a long run must have reached. */
// prettier-ignore
const WANTED = {
  games: {
    screens: [
      ...statusesOf('app'), ...statusesOf('game'),
      'app loaded', 'app saves', 'app settings', 'app rules', 'app replay', 'app question',
      'saves question', 'settings question', 'settings key prompt', 'highscores question',
    ],
    rounds: ['marathon', 'sprint', 'ultra', 'relaxed', 'dig', 'versus', 'attacked', 'feat'],
    endings: ['top-out', 'goal', 'piece-limit', 'knockout'],
    help: ['undo', 'hint', 'bot', 'failed bot'],
    saves: ['confirmed', 'deleted by the player'],
  },
  lesson: {
    screens: [
      ...statusesOf('lesson'),
      'lesson tasks', 'lesson settings', 'lesson replay', 'lesson hand-in', 'lesson question',
    ],
    help: ['undo', 'hint'],
    progress: ['puzzle solved', 'tournament played', 'started afresh'],
    acts: ['reload'],
  },
  studio: {
    screens: [
      'studio write', 'studio handout', 'studio results', 'studio arena', 'studio trial', 'studio match',
      'studio results table', 'studio standings', 'studio write question', 'studio write replay',
      'studio results question', 'studio arena question', 'studio arena replay',
    ],
    work: ['draft kept', 'bot kept'],
  },
};

/** One seeded visit of a monkey. `plant` runs in the page each time that it has loaded. */
export async function visit(browser, site, { monkey = 'games', seed, steps = VISIT_STEPS, plant }) {
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: 1100, height: 700 } });
  page.setDefaultTimeout(120_000);
  const load = async () => {
    await page.goto(`${site.url}${monkey}-monkey.html?seed=${seed}`);
    if (plant) await page.evaluate(plant);
  };
  try {
    await load();
    for (;;) {
      const { input, ...result } = await page.evaluate(
        async ([name, last]) => (await import(`./${name}-monkey.js`)).run(last),
        [monkey, steps],
      );
      if (!input) return { monkey, seed, ...result };
      const [device, method, ...values] = input;
      if (method === 'reload') await load();
      else await page[device][method](...values);
    }
  } finally {
    await page.close();
  }
}

export function failureText({ monkey, seed, step, failure, history }) {
  return `Seed ${seed}, step ${step}: ${failure}
${history.slice(-12).join('\n').replace(/^/gm, '    ')}
  Again: npm run stress -- ${monkey === 'games' ? 'monkey' : monkey} --seed ${seed} --steps ${step}`;
}

/** The counts of several visits, as `{group: {name: count}}`. */
export function coverageOf(visits) {
  const total = {};
  for (const [group, counts] of visits.flatMap(({ coverage }) => Object.entries(coverage))) {
    total[group] ??= {};
    for (const [name, count] of Object.entries(counts))
      total[group][name] = (total[group][name] ?? 0) + count;
  }
  return total;
}

/** What a run should have reached, and has not. */
export function missing(monkey, coverage) {
  return Object.entries(WANTED[monkey]).flatMap(([group, names]) =>
    names.filter((name) => !coverage[group]?.[name]),
  );
}

export function coverageText(coverage) {
  const line = (counts) =>
    Object.entries(counts)
      .sort()
      .map((entry) => entry.join(' '))
      .join(', ');
  return Object.entries(coverage)
    .map(([group, counts]) => `${group}: ${line(counts)}`)
    .join('\n');
}
