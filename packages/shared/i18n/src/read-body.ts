/**
 * Reads the body of a response, and stops once it has more than `limit` bytes. The blob's size tells whether that has
 * happened. The bytes are counted, because a compressed or streamed answer doesn't tell its size.
 */
export async function readBody({ body }: Response, limit: number): Promise<Blob> {
  const reader = body?.getReader();
  const chunks = [];
  let size = 0;
  while (size <= limit) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) break;
    chunks.push(chunk);
    size += chunk.length;
  }
  return new Blob(chunks);
}
