// The `emmet` package parses and multiplies in one step. Its own parser lets us count in between.
import {
  convert,
  parse,
  tokenize,
  type AbbreviationNode,
  type MarkupAbbreviation,
} from '@emmetio/abbreviation';
import { markup, resolveConfig } from 'emmet';
import { fragmentsOf, type Fragment } from './markup.js';

export const MAX_LENGTH = 500;
export const MAX_ELEMENTS = 1000;

export interface Expansion {
  readonly html: string;
  readonly fragments: readonly Fragment[];
}

/** Why an abbreviation gives no HTML. */
export type Problem =
  | { readonly problem: 'empty' | 'too-long' | 'too-large' | 'random' }
  /** `at` is the index of the character at fault, where Emmet tells it. */
  | { readonly problem: 'syntax'; readonly at?: number };

type Statement = MarkupAbbreviation['elements'][number];

const LOREM = /^lorem[a-z]*\d*(-\d*)?$/i;

const OPTIONS = { 'output.indent': '  ', 'output.inlineBreak': 2, 'output.compactBoolean': true };
const config = resolveConfig({ options: OPTIONS });
/** Running text stays on its line, where a player can see whether a space stands beside a tag. */
const runningTextConfig = resolveConfig({ options: { ...OPTIONS, 'output.inlineBreak': 0 } });

/** What Emmet makes of an abbreviation. It never throws, and never does more work than the limits allow. */
export function expand(abbreviation: string): Expansion | Problem {
  if (!abbreviation) return { problem: 'empty' };
  if (abbreviation.length > MAX_LENGTH) return { problem: 'too-long' };
  try {
    // A text box takes no line break, so a task must need none.
    const statements = parse(tokenize(abbreviation.replace(/[\r\n]/g, ' ')));
    if (sizeOf(statements) > MAX_ELEMENTS) return { problem: 'too-large' };
    const tree = convert(statements, config);
    // Names are checked once they are spelled out: `lorem$@99999999` asks for as many words.
    const nodes = tree.children.flatMap(withDescendants);
    if (nodes.some(({ name }) => LOREM.test(name ?? ''))) return { problem: 'random' };
    if (nodes.some(hasInheritedName)) return { problem: 'syntax' };
    if (elementsFrom(nodes) > MAX_ELEMENTS) return { problem: 'too-large' };
    const html = markup(tree, nodes.some(isRunningText) ? runningTextConfig : config);
    return { html, fragments: fragmentsOf(html) };
  } catch (error) {
    const { pos } = error as { pos?: number };
    return { problem: 'syntax', at: pos === undefined ? pos : Math.min(pos, abbreviation.length - 1) };
  }
}

/** How many nodes a statement gives. An empty group counts too, as repeating it takes time. */
function sizeOf(statement: Statement): number {
  const inside = statement.elements.reduce((sum, child) => sum + sizeOf(child), 0);
  const once = statement.type === 'TokenGroup' ? Math.max(1, inside) : 1 + inside;
  return once * (statement.repeat?.count || 1);
}

/** A node can be several elements: a snippet such as `!`, or text with tags in it. */
function elementsFrom(nodes: readonly AbbreviationNode[]): number {
  const tagsIn = (text: string): number => text.match(/<[a-z]/gi)?.length ?? 0;
  const sizes = new Map<string, number>();
  let elements = 0;
  for (const { name = '', value = [], attributes } of nodes) {
    if (!sizes.has(name)) sizes.set(name, config.snippets[name] ? tagsIn(markup(name, config)) : 1);
    elements += (name || attributes ? sizes.get(name)! : 0) + tagsIn(JSON.stringify([value, attributes]));
  }
  return elements;
}

/** Text that is not the whole content of its own element. */
function isRunningText({ name, attributes, value, children }: AbbreviationNode): boolean {
  return Boolean(value) && (children.length > 0 || !(name || attributes));
}

function withDescendants(node: AbbreviationNode): AbbreviationNode[] {
  return [node, ...node.children.flatMap(withDescendants)];
}

/** Emmet looks names up in plain objects, so `a[__proto__=x]` would write to the page's `Object.prototype`. */
function hasInheritedName(node: AbbreviationNode): boolean {
  return [node, ...(node.attributes ?? [])].some(({ name = '' }) => name in Object.prototype);
}
