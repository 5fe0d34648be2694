import { unsafeCSS, type CSSResult } from 'lit';

/**
 * A font size for what must stay in view as a whole. The player's scale enlarges it only as far as `limit`, such as
 * `5svh`. Past 150 % the limit rises, since large text then matters more than not having to scroll.
 */
export function fittedFont(limit: string, size = '1em'): CSSResult {
  const unscaled = `${size} / max(1, var(--_scale))`;
  return unsafeCSS(`min(${size}, max(${unscaled}, ${limit}) + max(0, var(--_scale) - 1.5) * 32px)`);
}
