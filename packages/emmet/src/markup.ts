/** A tag, or the text between two tags. */
export interface Piece {
  readonly kind: 'start' | 'end' | 'text';
  /** As it stands in the HTML. */
  readonly source: string;
  /** The same for two pieces that mean the same, and empty for one that means nothing. */
  readonly meaning: string;
}

const TAG = /(<\/?[a-z][^\s"/<>]*(?=[\s/>])(?:"[^"]*"|[^"<>])*>)/i;
const TAG_PARTS = /^<(\/?)([^\s/>]+)(.*)>$/s;
const ATTRIBUTE = /([^\s=/]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
const VOID_ELEMENTS = 'area base br col embed hr img input link meta source track wbr'.split(' ');

/**
 * Splits HTML into tags and text. The platform's parser would not do: a strict content policy forbids it,
 * and it mends what it finds, so that a `td` outside a table would be lost.
 */
export function piecesOf(html: string): Piece[] {
  return html
    .split(TAG)
    .map((source, index): Piece =>
      index % 2 ? tag(source) : { kind: 'text', source, meaning: plain(source) },
    )
    .filter(({ source }) => source);
}

export function tagNameOf({ source }: Piece): string {
  return TAG_PARTS.exec(source)![2]!.toLowerCase();
}

/** The first piece on each side where two element trees part, or null if they are the same. */
export function firstDifference(
  sample: readonly Piece[],
  answer: readonly Piece[],
): { sample?: Piece; answer?: Piece } | null {
  const wanted = sample.filter(({ meaning }) => meaning);
  const given = answer.filter(({ meaning }) => meaning);
  for (let index = 0; index < Math.max(wanted.length, given.length); index++) {
    const [left, right] = [wanted[index], given[index]];
    if (left?.kind !== right?.kind || left?.meaning !== right?.meaning)
      return { sample: left, answer: right };
  }
  return null;
}

function tag(source: string): Piece {
  const [, slash, written, rest] = TAG_PARTS.exec(source)!;
  const name = written!.toLowerCase();
  if (slash) return { kind: 'end', source, meaning: VOID_ELEMENTS.includes(name) ? '' : name };
  return { kind: 'start', source, meaning: JSON.stringify([name, ...attributesOf(rest!)]) };
}

function attributesOf(text: string): [name: string, value: string][] {
  const attributes = new Map<string, string>();
  for (const [, written, ...values] of text.matchAll(ATTRIBUTE)) {
    const name = written!.toLowerCase();
    const value = plain(values.join(''));
    // As in HTML, the first of two wins.
    if (attributes.has(name)) continue;
    attributes.set(name, name === 'class' ? [...new Set(value.split(' '))].sort().join(' ') : value);
  }
  return [...attributes].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Without what a player cannot see in the sample, or cannot stop a phone from doing. */
function plain(text: string): string {
  return text.normalize().replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"').replace(/\s+/g, ' ').trim();
}
