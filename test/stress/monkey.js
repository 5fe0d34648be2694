// Drives the monkey in page/monkey.js, and gives it real keys and clicks.

/** A visit has a seed and a profile of its own, so that a failure is never more than this many steps away. */
export const VISIT_STEPS = 1000;

// prettier-ignore
const SCREENS = [
  ...['app', 'game'].flatMap((id) =>
    ['ready', 'playing', 'paused', 'over', 'closed', 'removed'].map((status) => `${id} ${status}`)),
  'app loaded', 'app saves', 'app settings', 'app rules', 'app replay', 'app question',
  'saves question', 'settings question', 'settings key prompt', 'highscores question',
];

/** One seeded visit. `plant` runs in the page beforehand. */
export async function visit(browser, site, { seed, steps = VISIT_STEPS, plant }) {
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: 1100, height: 700 } });
  try {
    await page.goto(`${site.url}page.html?seed=${seed}`, { timeout: 120_000 });
    if (plant) await page.evaluate(plant);
    for (;;) {
      const { input, ...result } = await page.evaluate(
        async (last) => (await import('./monkey.js')).run(last),
        steps,
      );
      if (!input) return { seed, ...result };
      const [device, method, ...values] = input;
      await page[device][method](...values);
    }
  } finally {
    await page.close();
  }
}

export function failureText({ seed, step, failure, history }) {
  return `Seed ${seed}, step ${step}: ${failure}
${history.slice(-12).join('\n').replace(/^/gm, '    ')}
  Again: npm run stress -- monkey --seed ${seed} --steps ${step}`;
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
export function missing(coverage) {
  const wanted = { screens: SCREENS, saves: ['confirmed', 'deleted by the player'] };
  return Object.entries(wanted).flatMap(([group, names]) => names.filter((name) => !coverage[group]?.[name]));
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
