/** Gives 12 random digits and small letters. `crypto.randomUUID` is missing on a page without HTTPS. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => (byte % 36).toString(36)).join('');
}
