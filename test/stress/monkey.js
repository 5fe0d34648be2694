// Drives the monkeys in page/, and gives them real keys and clicks.

/** A visit has a seed and a profile of its own, so that a failure is never more than this many steps away. */
export const VISIT_STEPS = 1000;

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
