// fflate's own `unzipSync` tells neither a password nor a wrong checksum, and one bad entry ends it for all.
import { zipName } from './zip-name.js';

const END = 0x06054b50;
const END_SIZE = 22;
const ZIP64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
const ZIP64_FIELD = 0x0001;
const UNICODE_NAME_FIELD = 0x7075;
/** A size or an offset with this value is in the entry's Zip64 field. */
const IN_ZIP64_FIELD = 0xffffffff;

/** What a zip says of a file in it. */
export interface ZipEntry {
  readonly name: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  /** Where its header begins. */
  readonly offset: number;
}

/** The entries of a zip, one by one. It throws if the zip is damaged. */
export function* zipEntries(zip: DataView): Generator<ZipEntry> {
  let { count, position } = directoryOf(zip);
  for (; count > 0; count--) {
    if (zip.getUint32(position, true) !== ENTRY) throw new RangeError('The zip has no entry here.');
    const fieldsStart = position + 46 + zip.getUint16(position + 28, true);
    const fieldsEnd = fieldsStart + zip.getUint16(position + 30, true);
    const fields = fieldsIn(zip, fieldsStart, fieldsEnd);
    const unicodeName = fields.get(UNICODE_NAME_FIELD);
    let nextZip64 = fields.get(ZIP64_FIELD)?.start ?? Infinity;
    const [size, packedSize, offset] = [24, 20, 42].map((at) => {
      const value = zip.getUint32(position + at, true);
      if (value !== IN_ZIP64_FIELD) return value;
      nextZip64 += 8;
      return Number(zip.getBigUint64(nextZip64 - 8, true));
    }) as [number, number, number];
    yield {
      name: zipName(
        unicodeName
          ? bytesIn(zip, unicodeName.start + 5, unicodeName.end)
          : bytesIn(zip, position + 46, fieldsStart),
      ),
      isEncrypted: (zip.getUint16(position + 8, true) & 1) === 1,
      method: zip.getUint16(position + 10, true),
      checksum: zip.getUint32(position + 16, true),
      size,
      packedSize,
      offset,
    };
    position = fieldsEnd + zip.getUint16(position + 32, true);
  }
}

/** The packed bytes of an entry. It throws if they are not all there. */
export function packedBytes(zip: DataView, { offset, packedSize }: ZipEntry): Uint8Array {
  const start = offset + 30 + zip.getUint16(offset + 26, true) + zip.getUint16(offset + 28, true);
  return bytesIn(zip, start, start + packedSize);
}

function directoryOf(zip: DataView): { count: number; position: number } {
  // A comment of at most 65,535 bytes may follow the end record.
  const earliest = zip.byteLength - END_SIZE - 0xffff;
  let end = zip.byteLength - END_SIZE;
  while (zip.getUint32(end, true) !== END) if (--end < earliest) throw new RangeError('The zip has no end.');
  if (end >= 20 && zip.getUint32(end - 20, true) === ZIP64_LOCATOR) {
    const record = Number(zip.getBigUint64(end - 12, true));
    return {
      count: Number(zip.getBigUint64(record + 32, true)),
      position: Number(zip.getBigUint64(record + 48, true)),
    };
  }
  const position = zip.getUint32(end + 16, true);
  // In a zip that is cut off, the last end record may be that of a zip inside it.
  if (position + zip.getUint32(end + 12, true) !== end)
    throw new RangeError('The end is not that of this zip.');
  return { count: zip.getUint16(end + 10, true), position };
}

function fieldsIn(zip: DataView, from: number, to: number): Map<number, { start: number; end: number }> {
  const fields = new Map<number, { start: number; end: number }>();
  for (let position = from; position + 4 <= to;) {
    const end = position + 4 + zip.getUint16(position + 2, true);
    fields.set(zip.getUint16(position, true), { start: position + 4, end });
    position = end;
  }
  return fields;
}

function bytesIn({ buffer }: DataView, start: number, end: number): Uint8Array {
  return new Uint8Array(buffer, start, end - start);
}
