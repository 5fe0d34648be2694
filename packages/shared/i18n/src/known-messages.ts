// The built-in German has every id and every placeholder, so it is what a file is checked against.
import type { Message } from './catalog.js';
import { german } from './german.js';

const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;
/** These forms can say their count in words: "one row". */
const SPELLED_FORM = /\.(zero|one|two)$/;

export function isOwnId(id: string): boolean {
  return modelFor(id) !== undefined;
}

/** Whether a translation has the placeholders of our message, and no others. Any fits an id that we don't have. */
export function hasOwnPlaceholders(id: string, message: Message): boolean {
  const model = modelFor(id);
  if (model === undefined) return true;
  const [wanted, given] = [placeholdersOf(model), placeholdersOf(message)];
  const mayOmitCount = SPELLED_FORM.test(id) && otherFormOf(id) !== undefined;
  return (
    given.every((index) => wanted.includes(index)) &&
    wanted.every((index) => given.includes(index) || (index === 0 && mayOmitCount))
  );
}

function modelFor(id: string): Message | undefined {
  return german[id] ?? otherFormOf(id);
}

function otherFormOf(id: string): Message | undefined {
  return german[id.replace(PLURAL_FORM, '.other')];
}

function placeholdersOf(message: Message): number[] {
  return typeof message === 'string' ? [] : message.filter((part) => typeof part === 'number');
}
