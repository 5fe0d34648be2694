import { windowOf } from '../page/index.js';

/** Calls back when the page hides an open dialog. A modal one would be invisible and yet block every click. */
export function whenHidden(dialog: HTMLDialogElement, onHidden: () => void, signal: AbortSignal): void {
  const check = (): void => {
    if (dialog.open && (!dialog.offsetWidth || !dialog.checkVisibility())) onHidden();
  };
  const view = windowOf(dialog);
  // In a closed `<details>` it keeps its size, and only leaves the view.
  for (const observer of [new view.ResizeObserver(check), new view.IntersectionObserver(check)]) {
    observer.observe(dialog);
    signal.addEventListener('abort', () => observer.disconnect());
  }
  queueMicrotask(check);
}
