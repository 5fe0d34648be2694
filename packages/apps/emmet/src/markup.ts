import { resolveConfig } from 'emmet';
import { compareStrings } from '@tetris-elements/store/files';

/** A tag, or the text between two tags. */
export interface Fragment {
  readonly kind: 'start' | 'end' | 'text';
  /** As it stands in the HTML. */
  readonly source: string;
  /** The same for two fragments that mean the same, and empty for one that means nothing. */
  readonly meaning: string;
}

const TAG = /(<\/?[a-z][^\s"/<>]*(?=[\s/>])(?:"[^"]*"|[^"<>])*>)/i;
const TAG_PARTS = /^<(\/?)([^\s/>]+)(.*)>$/s;
const ATTRIBUTE = /([^\s=/]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
const VOID_ELEMENTS = 'area base br col embed hr img input link meta source track wbr'.split(' ');

const { options } = resolveConfig({ options: {} });
/** A space beside any other element separates nothing, and neither does one beside a line break. */
const INLINE_ELEMENTS = options.inlineElements.filter((name) => name !== 'br');
const BOOLEANS_UNKNOWN_TO_EMMET = 'allowfullscreen default inert itemscope nomodule open playsinline'.split(
  ' ',
);
const BOOLEAN_ATTRIBUTES = [...options['output.booleanAttributes'], ...BOOLEANS_UNKNOWN_TO_EMMET];

/** An abbreviation has no line breaks, so these are Emmet's own. */
const INDENTATION = /\n */g;

/**
 * Splits HTML into tags and text. The platform's parser would not do: a strict content policy forbids it,
 * and it repairs what it finds, so that a `td` outside a table would be lost.
 */
export function fragmentsOf(html: string): Fragment[] {
  // The pattern captures, so texts and tags alternate.
  return html
    .split(TAG)
    .map((source, index) => (index % 2 ? tagFragment(source) : textFragment(source)))
    .filter(({ source }) => source)
    .map(withSeparatingSpaces);
}

export function tagNameOf({ source }: Fragment): string {
  return TAG_PARTS.exec(source)![2]!.toLowerCase();
}

/** The first fragment on each side where two element trees differ, or null if they are the same. */
export function firstDifference(
  sample: readonly Fragment[],
  answer: readonly Fragment[],
): { sample?: Fragment; answer?: Fragment } | null {
  const wanted = sample.filter(({ meaning }) => meaning);
  const given = answer.filter(({ meaning }) => meaning);
  for (let index = 0; index < Math.max(wanted.length, given.length); index++) {
    const [left, right] = [wanted[index], given[index]];
    if (left?.kind !== right?.kind || left?.meaning !== right?.meaning)
      return { sample: left, answer: right };
  }
  return null;
}

/** A space at the end of a text means something where it separates that text from more on the same line. */
function withSeparatingSpaces(fragment: Fragment, index: number, fragments: readonly Fragment[]): Fragment {
  if (fragment.kind !== 'text') return fragment;
  const written = fragment.source.replace(INDENTATION, '');
  const before = /^\s/.test(written) && lineContinues(fragments.slice(0, index).reverse(), 'start');
  const after = /\s$/.test(written) && lineContinues(fragments.slice(index + 1), 'end');
  if (!fragment.meaning) return { ...fragment, meaning: before && after ? ' ' : '' };
  return { ...fragment, meaning: `${before ? ' ' : ''}${fragment.meaning}${after ? ' ' : ''}` };
}

/** Whether a text's line has more on one side than the tags around that text. The nearest fragment comes first. */
function lineContinues(side: readonly Fragment[], enclosing: 'start' | 'end'): boolean {
  for (const fragment of side.filter(({ meaning }) => meaning)) {
    if (fragment.kind === 'text') return true;
    const name = tagNameOf(fragment);
    if (!INLINE_ELEMENTS.includes(name)) return false;
    if (fragment.kind !== enclosing || VOID_ELEMENTS.includes(name)) return true;
  }
  return false;
}

function textFragment(source: string): Fragment {
  return { kind: 'text', source, meaning: normalized(source) };
}

function tagFragment(source: string): Fragment {
  const [, slash, written, rest] = TAG_PARTS.exec(source)!;
  const name = written!.toLowerCase();
  if (slash) return { kind: 'end', source, meaning: VOID_ELEMENTS.includes(name) ? '' : name };
  return { kind: 'start', source, meaning: JSON.stringify([name, ...attributesOf(rest!)]) };
}

function attributesOf(text: string): [name: string, value: string][] {
  const attributes = new Map<string, string>();
  for (const [, written, ...values] of text.matchAll(ATTRIBUTE)) {
    const name = written!.toLowerCase();
    const isBare = values.every((value) => value === undefined);
    // As in HTML, the first of two wins.
    if (!attributes.has(name))
      attributes.set(name, isBare ? name : valueOf(name, normalized(values.join(''))));
  }
  return [...attributes].sort(([a], [b]) => compareStrings(a, b));
}

function valueOf(name: string, value: string): string {
  if (name === 'class') return [...new Set(value.split(' '))].sort().join(' ');
  // An editor's Emmet writes `required="required"` where the sample shows a bare `required`.
  return BOOLEAN_ATTRIBUTES.includes(name) && ['', name].includes(value.toLowerCase()) ? name : value;
}

/** Without what a player cannot see in the sample, or cannot stop a phone from doing. */
function normalized(text: string): string {
  return text.normalize().replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"').replace(/\s+/g, ' ').trim();
}
