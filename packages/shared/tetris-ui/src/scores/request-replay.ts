/** Asks the page, or the app around a part, to show a replay. */
export function requestReplay(part: HTMLElement, replay: unknown): void {
  part.dispatchEvent(new CustomEvent('tetris-watch', { detail: { replay }, bubbles: true, composed: true }));
}
