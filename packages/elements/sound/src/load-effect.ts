import { readBody } from '@tetris-elements/i18n';

const MAX_BYTES = 2_000_000;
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
    const response = await fetch(url, { signal: download.signal });
    if (!response.ok) return `answers with HTTP status ${response.status}`;
    const content = await readBody(response, MAX_BYTES);
    if (content.size > MAX_BYTES) return `is larger than the ${MAX_BYTES / 1e6} MB that an effect may have`;
    reason = 'is no audio that this browser can play';
    const buffer = await context.decodeAudioData(await content.arrayBuffer());
    return buffer.duration > MAX_EFFECT_SECONDS ? TOO_LONG : buffer;
  } catch {
    return reason;
  } finally {
    clearTimeout(timer);
    download.abort();
  }
}
