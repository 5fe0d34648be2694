const MAX_MEGABYTES = 2;
export const MAX_EFFECT_SECONDS = 10;
export const MAX_WAIT_SECONDS = 10;

export const TOO_LONG = `is longer than the ${MAX_EFFECT_SECONDS} seconds that an effect may last`;
export const TOO_SLOW = `has not arrived within ${MAX_WAIT_SECONDS} seconds`;

/** Downloads and decodes an effect. If that fails, it returns the reason. */
export async function loadEffect(
  url: string,
  context: BaseAudioContext,
  download: AbortController,
): Promise<AudioBuffer | string> {
  let reason = 'cannot be fetched: check the address, CORS and the content policy’s connect-src';
  const abort = (why: string): void => {
    reason = why;
    download.abort();
  };
  const timer = setTimeout(abort, MAX_WAIT_SECONDS * 1000, TOO_SLOW);
  try {
    const { ok, status, body } = await fetch(url, { signal: download.signal });
    if (!ok) return `answers with HTTP status ${status}`;
    // The bytes are counted, since a compressed or streamed answer doesn't tell its size.
    const chunks: BlobPart[] = [];
    const reader = body?.getReader();
    for (let size = 0, chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk)) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 1e6) return `is larger than the ${MAX_MEGABYTES} MB that an effect may have`;
    }
    reason = 'is no audio that this browser can play';
    const buffer = await context.decodeAudioData(await new Blob(chunks).arrayBuffer());
    return buffer.duration > MAX_EFFECT_SECONDS ? TOO_LONG : buffer;
  } catch {
    return reason;
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}
