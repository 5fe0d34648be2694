import { Inflate } from 'fflate';
import { packedBytes, type ZipEntry } from './zip-directory.js';

const STORED = 0;
const DEFLATED = 8;

/** Deflate makes at most 1,032 bytes of one, so a step gives at most about 4 MB. */
const STEP = 4096;

export type Unpacked = Blob | 'encrypted' | 'other-archive' | 'damaged';

/** Unpacks an entry, and stops as soon as it is larger than the zip says. `count` is told of all unpacked bytes. */
export function unpack(zip: DataView, entry: ZipEntry, count: (bytes: number) => void): Unpacked {
  if (entry.isEncrypted) return 'encrypted';
  if (entry.method !== STORED && entry.method !== DEFLATED) return 'other-archive';
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  let checksum = 0;
  const take = (chunk: Uint8Array): void => {
    count(chunk.length);
    size += chunk.length;
    if (size > entry.size) throw new RangeError('The entry is larger than the zip says.');
    checksum = crc32(chunk, checksum);
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  };
  try {
    const packed = packedBytes(zip, entry);
    if (entry.method === STORED) take(packed);
    else inflate(packed, take);
  } catch {
    return 'damaged';
  }
  return size === entry.size && checksum === entry.checksum ? new Blob(chunks) : 'damaged';
}

function inflate(packed: Uint8Array, take: (chunk: Uint8Array) => void): void {
  const stream = new Inflate(take);
  for (let start = 0; start < packed.length; start += STEP) {
    stream.push(packed.subarray(start, start + STEP), start + STEP >= packed.length);
  }
}

const CRC_TABLE = /* @__PURE__ */ new Int32Array(256).map((_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

function crc32(bytes: Uint8Array, before: number): number {
  let value = ~before;
  for (let index = 0; index < bytes.length; index++)
    value = (value >>> 8) ^ CRC_TABLE[(value ^ bytes[index]!) & 0xff]!;
  return ~value >>> 0;
}
