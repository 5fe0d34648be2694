import { Refusal } from './refusal.js';

/** A byte-order mark, or else the zero bytes beside a first character that is ASCII. In hexadecimal. */
const SIGNATURES: readonly [RegExp, string][] = [
  [/^(fffe|..00)0000/, 'utf-32le'],
  [/^0000(feff|00..)/, 'utf-32be'],
  [/^(fffe|..00)/, 'utf-16le'],
  [/^(feff|00)/, 'utf-16be'],
  [/^efbbbf/, 'utf-8'],
];

/** The text of an XML file. An editor may change a file's encoding and not its declaration, so the bytes come first. */
export function decodeXml(bytes: Uint8Array): string {
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const signed = SIGNATURES.find(([pattern]) => pattern.test(start))?.[1];
  if (signed) return decode(bytes, signed) ?? refuse(signed);

  // Text in another encoding is all but never valid UTF-8 by chance.
  const utf8 = decode(bytes, 'utf-8');
  if (utf8 && utf8.length < bytes.length) return utf8;

  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(head)?.[1] ?? 'utf-8';
  if (/^(utf|ucs|unicode)/i.test(declared)) return utf8 ?? refuse(declared);
  return decode(bytes, declared) ?? refuse(declared);
}

/** Undefined if the bytes are not in that encoding. */
function decode(bytes: Uint8Array, encoding: string): string | undefined {
  if (encoding.startsWith('utf-32')) return decodeUtf32(bytes, encoding.endsWith('le'));
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal('unknown-encoding', encoding);
    return undefined;
  }
}

/** Browsers have no decoder for it. */
function decodeUtf32({ buffer, byteOffset, length }: Uint8Array, littleEndian: boolean): string | undefined {
  const view = new DataView(buffer, byteOffset, length);
  const points = Array.from({ length: length >> 2 }, (_, index) => view.getUint32(index * 4, littleEndian));
  if (points.some((point) => point > 0x10ffff)) return undefined;
  return points.map((point) => String.fromCodePoint(point)).join('');
}

function refuse(encoding: string): never {
  throw new Refusal('wrong-encoding', encoding.toUpperCase());
}
