import { readFileSync } from 'node:fs';

/** These would let an editor, or whoever writes a link, make the reader's browser fetch from any address. */
const NAME_A_URL = ['translations', 'sounds'];

/** The app's attributes that a wiki's editor and the address of `tetris.html` may set, split by spaces. */
export function editorAttributes() {
  /** @type {{modules: {declarations: {tagName?: string, attributes: {name: string, description: string}[]}[]}[]}} */
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const attributes = modules
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ tagName, attributes }) => (tagName === 'tetris-app' ? attributes : []))
    .filter(({ name }) => !NAME_A_URL.includes(name));
  const missed = attributes.find(({ description }) => /\bURL/.test(description));
  if (missed) throw new Error(`The attribute ${missed.name} seems to name a URL. Add it to NAME_A_URL.`);
  return attributes
    .map(({ name }) => name)
    .sort()
    .join(' ');
}
