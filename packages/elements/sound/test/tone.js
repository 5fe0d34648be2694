const RATE = 8000;

/**
 * The bytes of a WAV file with a steady tone at half of full loudness.
 *
 * @param {number} hertz
 * @param {number} seconds
 */
export function tone(hertz, seconds) {
  const length = Math.round(seconds * RATE);
  const bytes = new Uint8Array(44 + 2 * length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  const header = {
    4: 36 + 2 * length,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: 2 * RATE,
    32: 0x100002,
    40: 2 * length,
  };
  for (const [offset, value] of Object.entries(header)) view.setUint32(Number(offset), value, true);
  for (let index = 0; index < length; index++)
    view.setInt16(44 + 2 * index, 0x4000 * Math.sin((2 * Math.PI * hertz * index) / RATE), true);
  return bytes;
}
