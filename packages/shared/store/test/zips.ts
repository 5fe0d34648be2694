import { strToU8, zipSync } from 'fflate';

/** The bytes of a zip, from paths and their text or bytes. */
export function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { level });
}

/** Calls `change` with a view that begins at each entry of the zip's directory, and with the entry's index. */
export function withEntries(zip, change) {
  const view = new DataView(zip.buffer);
  let position = view.getUint32(zip.length - 6, true);
  for (let index = 0; view.getUint32(position, true) === 0x02014b50; index++) {
    const length = 46 + view.getUint16(position + 28, true);
    change(new DataView(zip.buffer, position, length), index);
    position += length;
  }
  return zip;
}
