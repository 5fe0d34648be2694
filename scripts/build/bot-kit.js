import { readdirSync, readFileSync } from 'node:fs';

const EXAMPLES = 'packages/core/bots/examples';

/** @returns {Record<string, string>} The source of each example bot, by the name of its file. */
export function botExamples() {
  return Object.fromEntries(
    readdirSync(EXAMPLES).map((name) => [name, readFileSync(`${EXAMPLES}/${name}`, 'utf8')]),
  );
}

/** What the studio's arena needs as text: the examples. */
export function botKit() {
  return { examples: botExamples() };
}
