// Uses every element, and notes which parts and custom properties a page could reach on each.
import { faultsOnEveryScreen, mountApp } from '../../packages/apps/app/test/screens.js';
import { emmet } from '../../packages/apps/emmet/test/player.js';
import { all, rendered, shown, until } from '../harness/index.js';

/** The names that `::part()` finds on an element: its own, and those that it passes on. */
function partsOf({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll('*')].flatMap((inner) => {
    const mappings = inner.getAttribute('exportparts')?.split(',') ?? [];
    const present = mappings.length ? partsOf(inner) : [];
    const passedOn = mappings.map((mapping) => mapping.trim().split(':'));
    return [
      ...inner.part,
      ...passedOn.filter(([name]) => present.includes(name)).map((names) => names.at(-1)),
    ];
  });
}

function propertiesOf({ shadowRoot }) {
  const rules = shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
  const internalElements = [...shadowRoot.querySelectorAll('*')].filter((inner) => inner.exportsAllParts);
  return [
    ...rules.flatMap(({ cssText }) => cssText.match(/--tetris-[\w-]+/g) ?? []),
    ...internalElements.flatMap(propertiesOf),
  ];
}

async function useEmmet(look) {
  const game = await emmet(['p', 'ul>li']);
  const step = async (act, awaited) => {
    act();
    await until(() => shown(`[part~=${awaited}]`, game), `the part ${awaited}`);
    await rendered();
    look();
  };
  const press = (name) => () => shown(`[part~=${name}]`, game).click();
  await step(() => {}, 'empty');
  await step(press('settings'), 'form');
  await step(press('dialog-close'), 'start');
  await step(press('commands'), 'reference');
  await step(press('dialog-close'), 'start');
  await step(press('start'), 'keyboard');
  await step(() => game.submit('b'), 'yours');
  await step(press('home'), 'yes');
  await step(() => ['p', 'ul>li'].forEach((answer) => game.submit(answer)), 'name-field');
  await step(press('leave'), 'clear');
}

/** By tag: `{parts, properties}`, each a set of names. The clock must be stopped. */
export async function survey() {
  const found = {};
  const look = () => {
    for (const element of all('*').filter(({ shadowRoot }) => shadowRoot)) {
      const { parts, properties } = (found[element.localName] ??= {
        parts: new Set(),
        properties: new Set(),
      });
      for (const name of partsOf(element)) parts.add(name);
      for (const name of propertiesOf(element)) properties.add(name);
    }
    return [];
  };
  // The same pieces each time, so that the same blocks show. A seed would keep the round out of the scores.
  const { getRandomValues } = crypto;
  crypto.getRandomValues = (numbers) => numbers.fill(1);
  const app = await mountApp('id="surveyed"');
  app.insertAdjacentHTML(
    'afterend',
    '<tetris-controls for="surveyed" hidden></tetris-controls><tetris-saves for="surveyed" hidden></tetris-saves>' +
      '<tetris-highscores for="surveyed" view="entry" hidden></tetris-highscores>',
  );
  await faultsOnEveryScreen(app, look);
  crypto.getRandomValues = getRandomValues;
  app.parentNode.remove();
  await useEmmet(look);
  return found;
}
