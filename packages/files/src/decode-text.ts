/** A byte-order mark, or else the zero bytes beside a first character that is ASCII. In hexadecimal. */
const SIGNATURES: readonly [RegExp, string][] = [
  [/^(fffe|..00)0000/, 'utf-32le'],
  [/^0000(feff|00..)/, 'utf-32be'],
  [/^(fffe|..00)/, 'utf-16le'],
  [/^(feff|00)/, 'utf-16be'],
  [/^efbbbf/, 'utf-8'],
];

const XML_ENCODING = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/;

export interface DecodedText {
  /** As far as it could be read. */
  readonly text: string;
  readonly encoding: string;
  readonly problem?: 'unknown-encoding' | 'wrong-encoding';
}

/** The text of a file, however an editor has saved it. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const marked = SIGNATURES.find(([pattern]) => pattern.test(start))?.[1];
  if (marked) return decode(bytes, marked);

  // An editor may change the encoding and not the declaration, and other text is all but never UTF-8 by chance.
  const utf8 = decode(bytes, 'utf-8');
  const hasMultiByteCharacters = utf8.text.length < bytes.length;
  if (!utf8.problem && hasMultiByteCharacters) return utf8;
  const declared = XML_ENCODING.exec(utf8.text.slice(0, 200))?.[1] ?? 'utf-8';
  return /^(utf|ucs|unicode)/i.test(declared) ? { ...utf8, encoding: declared } : decode(bytes, declared);
}

function decode(bytes: Uint8Array, encoding: string): DecodedText {
  try {
    if (encoding.startsWith('utf-32')) return { text: decodeUtf32(bytes, encoding.endsWith('le')), encoding };
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch (error) {
    const problem = error instanceof RangeError ? 'unknown-encoding' : 'wrong-encoding';
    const lenient = new TextDecoder(encoding.startsWith('utf-16') ? encoding : 'utf-8');
    return { text: lenient.decode(bytes), encoding, problem };
  }
}

/** Browsers have no decoder for it. Like theirs, it throws a TypeError on bytes that are no text. */
function decodeUtf32({ buffer, byteOffset, length }: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(buffer, byteOffset, length);
  const points = Array.from({ length: Math.floor(length / 4) }, (_, index) =>
    view.getUint32(index * 4, littleEndian),
  );
  if (points.some((point) => point > 0x10ffff)) throw new TypeError('The bytes are not UTF-32.');
  return points.map((point) => String.fromCodePoint(point)).join('');
}
