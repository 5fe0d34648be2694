import { readdirSync, readFileSync } from 'node:fs';
import { bundle } from './bundle.js';

const EXAMPLES = 'packages/core/bots/examples';

/** @returns {Record<string, string>} The source of each example bot, by the name of its file. */
export function botExamples() {
  return Object.fromEntries(
    readdirSync(EXAMPLES).map((name) => [name, readFileSync(`${EXAMPLES}/${name}`, 'utf8')]),
  );
}

/** What the studio's arena needs as text: the script of a bot's worker, and the examples. */
export async function botKit() {
  const { code } = await bundle(['packages/apps/studio/src/arena/bot-worker.ts'], 'iife');
  return { worker: code, examples: botExamples() };
}
