import { readdirSync, readFileSync } from 'node:fs';

const EXAMPLES = 'packages/core/bots/examples';
const STARTERS = 'packages/apps/arena/starters';

/** @returns {Record<string, string>} The source of each example bot, by the name of its file. */
export function botExamples() {
  return Object.fromEntries(
    readdirSync(EXAMPLES).map((name) => [name, readFileSync(`${EXAMPLES}/${name}`, 'utf8')]),
  );
}

/** @returns {Record<string, string>} The text of each file of the starter folders, by a path such as `java/Bot.java`. */
export function botStarters() {
  return Object.fromEntries(
    readdirSync(STARTERS).flatMap((language) =>
      readdirSync(`${STARTERS}/${language}`, { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => [`${language}/${name}`, readFileSync(`${STARTERS}/${language}/${name}`, 'utf8')]),
    ),
  );
}

/** What the studio's arena needs as text: the examples and the starters. */
export function botKit() {
  return { examples: botExamples(), starters: botStarters() };
}
