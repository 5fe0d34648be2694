import type { Message } from './catalog.js';
import { elementsOf, type XmlElement } from './xml.js';

interface Placeholder {
  readonly id: string | undefined;
  /** What it stands for, such as `${count}`. */
  readonly expression: string;
}

type Fragment = string | Placeholder;

/** Formatting codes of a tool. Their content is no text. */
const CODES = ['bpt', 'ept', 'it', 'bx', 'ex', 'sc', 'ec'];

/** Some tools copy the source into a target of such a state. An editor leaves the state when the text is translated. */
const UNTRANSLATED = /^(new|needs-translation|initial)$/;

/** No message has nearly so many, and matching them takes quadratic time. */
const PLACEHOLDER_LIMIT = 50;

/** The translation in a `trans-unit` (1.2) or `unit` (2.0): empty if there is none, null if it is of no use. */
export function messageOf(unit: XmlElement): Message | null {
  const segments = unit.name === 'unit' ? elementsOf(unit, 'segment', 'ignorable') : [unit];
  const data = elementsOf(unit, 'originalData').flatMap((list) => elementsOf(list, 'data'));
  const originals = new Map(data.map((entry) => [entry.attributes.get('id'), textOf(entry)]));
  const read = (element?: XmlElement): Fragment[] => (element ? fragmentsOf(element, originals) : []);
  const parts = segments.map((segment, index) => {
    const [target] = elementsOf(segment, 'target');
    const source = read(elementsOf(segment, 'source')[0]);
    const isFiller = segment.name === 'ignorable';
    const order = Number(target?.attributes.get('order') ?? index + 1);
    const text = isFiller && !target ? source : read(target);
    const state = segment.attributes.get('state') ?? target?.attributes.get('state') ?? '';
    const isCopy = UNTRANSLATED.test(state) && JSON.stringify(text) === JSON.stringify(source);
    return { source, target: isCopy ? [] : text, isFiller, order };
  });
  // A unit with an untranslated segment counts as untranslated.
  if (parts.some(({ target, isFiller }) => !isFiller && target.every(isBlank))) return '';
  if (holdsAlternatives(unit)) return null;

  const source = parts.flatMap((part) => part.source).flatMap(withTypedPlaceholders);
  const target = parts.sort((a, b) => a.order - b.order).flatMap((part) => part.target);
  const known = source.filter((fragment) => typeof fragment !== 'string');
  if (known.length > PLACEHOLDER_LIMIT) return null;
  const noSource = source.every(isBlank);
  const message = target
    .flatMap((fragment) => (known.length ? withTypedPlaceholders(fragment) : fragment))
    .map((fragment) => (typeof fragment === 'string' ? fragment : indexOf(fragment, known, noSource)));
  return message.includes(-1) ? null : tidy(message);
}

/** In XLIFF 2.2, a `pgs:switch` makes the segments plural or gender forms, and not parts of one text. */
function holdsAlternatives({ attributes }: XmlElement): boolean {
  return [...attributes.keys()].some((name) => name.endsWith(':switch'));
}

function fragmentsOf(element: XmlElement, originals: ReadonlyMap<string | undefined, string>): Fragment[] {
  return element.children.flatMap((child): Fragment | Fragment[] => {
    if (typeof child === 'string') return child;
    const get = (name: string): string | undefined => child.attributes.get(name);
    if (child.name === 'x' || child.name === 'ph') {
      const labels = [get('equiv-text'), get('equiv'), get('disp'), originals.get(get('dataRef') ?? '')];
      return placeholder(labels.find(Boolean) ?? textOf(child), get('id'));
    }
    if (CODES.includes(child.name) || get('mtype') === 'x-sdl-deleted') return [];
    // Marks, pairs such as `g` and `pc`, and any markup that a translator has typed leave only their text.
    return fragmentsOf(child, originals);
  });
}

/** Some tools turn a `ph` into its text, and a translator may type `${count}` instead of copying the element. */
function withTypedPlaceholders(fragment: Fragment): Fragment[] {
  if (typeof fragment !== 'string') return [fragment];
  return fragment.split(/(\$\{[^${}]+\})/).map((part, index) => (index % 2 ? placeholder(part) : part));
}

/** An editor may wrap a line within the expression. */
function placeholder(expression: string, id?: string): Placeholder {
  return { id: id?.trim(), expression: expression.replace(/\s+/g, '') };
}

/**
 * A placeholder's value is given by its place in the source. Tools renumber ids, some in the source and the
 * target apart, so the expression counts first. -1 if the source has no such placeholder.
 */
function indexOf({ id, expression }: Placeholder, known: readonly Placeholder[], noSource: boolean): number {
  if (noSource) return /^\d{1,2}$/.test(id ?? '') ? Number(id) : -1;
  const alike = known.filter((other) => expression && other.expression === expression);
  const sameId = (other: Placeholder): boolean => id !== undefined && other.id === id;
  const match = alike.length ? (alike.find(sameId) ?? alike[0]) : known.find(sameId);
  return match ? known.indexOf(match) : -1;
}

/** Joins the texts, and takes out the white space of a pretty printer. No-break spaces stay. */
function tidy(fragments: readonly (string | number)[]): Message {
  const joined: (string | number)[] = [''];
  for (const fragment of fragments) {
    if (typeof fragment === 'number') joined.push(fragment, '');
    else joined[joined.length - 1] += fragment;
  }
  const message = joined
    .map((fragment, index) => {
      if (typeof fragment === 'number') return fragment;
      let text = fragment.replace(/[ \t\r\n]+/g, ' ');
      if (index === 0) text = text.replace(/^ /, '');
      return index === joined.length - 1 ? text.replace(/ $/, '') : text;
    })
    .filter((fragment) => fragment !== '');
  return joined.length === 1 ? message.join('') : message;
}

function textOf({ children }: XmlElement): string {
  return children.filter((child) => typeof child === 'string').join('');
}

function isBlank(fragment: Fragment): boolean {
  return typeof fragment === 'string' && !fragment.trim();
}
