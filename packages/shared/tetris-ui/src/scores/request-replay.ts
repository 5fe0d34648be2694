import { emit } from '@tetris-elements/ui/page';

/** Asks the page, or the app around a part, to show a replay. */
export function requestReplay(part: HTMLElement, replay: unknown): void {
  emit(part, 'tetris-watch', { replay });
}
