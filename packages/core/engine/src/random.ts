/** Turns any text into a random state, the same on every computer (FNV-1a). */
export function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** Shuffles letters (Fisher-Yates). The whole random state is one 32-bit number, so a save can hold it. */
export function shuffled(letters: string, state: number): { letters: string; state: number } {
  const pool = letters.split('');
  let order = '';
  for (let left = pool.length; left > 0; left--) {
    state = (state + 0x9e3779b9) >>> 0;
    const index = Math.floor((mixBits(state) / 2 ** 32) * left);
    order += pool[index]!;
    pool[index] = pool[left - 1]!;
  }
  return { letters: order, state };
}

/** The n-th of a series of whole numbers below `limit`. The series is independent of the pieces that the seed gives. */
export function randomInt(seed: number, index: number, limit: number): number {
  return Math.floor((mixBits(mixBits(seed) + index) / 2 ** 32) * limit);
}

/** MurmurHash3's finalizer: neighbouring states give unrelated results. */
function mixBits(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}
