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

/** The elements that Emmet keeps within a line. A space beside any other separates nothing. */
const INLINE_ELEMENTS = `a abbr acronym b bdo big button cite code del dfn em font i iframe img input ins kbd
  label map object q s samp select small span strike strong sub sup textarea tt u var`.split(/\s+/);
/** HTML's, and those that Emmet treats as such. */
const BOOLEAN_ATTRIBUTES = `allowfullscreen async autofocus autoplay checked contenteditable controls default
  defer disabled formnovalidate hidden inert ismap itemscope loop multiple muted nomodule novalidate open
  playsinline readonly required reversed seamless selected typemustmatch`.split(/\s+/);
/** An abbreviation has no line breaks, so these are Emmet's own. */
const INDENTATION = /\n */g;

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
    .filter(({ source }) => source)
    .map(withSeparatingSpaces);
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

/** A space at the end of a text means something where it parts that text from more on the same line. */
function withSeparatingSpaces(piece: Piece, index: number, pieces: readonly Piece[]): Piece {
  if (piece.kind !== 'text') return piece;
  const written = piece.source.replace(INDENTATION, '');
  const before = /^\s/.test(written) && lineGoesOn(pieces.slice(0, index).reverse(), 'start');
  const after = /\s$/.test(written) && lineGoesOn(pieces.slice(index + 1), 'end');
  if (!piece.meaning) return { ...piece, meaning: before && after ? ' ' : '' };
  return { ...piece, meaning: `${before ? ' ' : ''}${piece.meaning}${after ? ' ' : ''}` };
}

/** Whether a text's line has more on one side than the tags around that text. The nearest piece comes first. */
function lineGoesOn(side: readonly Piece[], enclosing: 'start' | 'end'): boolean {
  for (const piece of side.filter(({ meaning }) => meaning)) {
    if (piece.kind === 'text') return true;
    const name = tagNameOf(piece);
    if (!INLINE_ELEMENTS.includes(name)) return false;
    if (piece.kind !== enclosing || VOID_ELEMENTS.includes(name)) return true;
  }
  return false;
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
    const isBare = values.every((value) => value === undefined);
    // As in HTML, the first of two wins.
    if (!attributes.has(name)) attributes.set(name, isBare ? name : valueOf(name, plain(values.join(''))));
  }
  return [...attributes].sort(([a], [b]) => (a < b ? -1 : 1));
}

function valueOf(name: string, value: string): string {
  if (name === 'class') return [...new Set(value.split(' '))].sort().join(' ');
  // An editor's Emmet writes `required="required"` where the sample shows a bare `required`.
  return BOOLEAN_ATTRIBUTES.includes(name) && ['', name].includes(value.toLowerCase()) ? name : value;
}

/** Without what a player cannot see in the sample, or cannot stop a phone from doing. */
function plain(text: string): string {
  return text.normalize().replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"').replace(/\s+/g, ' ').trim();
}
