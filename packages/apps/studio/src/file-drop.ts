import type { ReactiveElement } from 'lit';
import { droppedSources, type Source } from '@tetris-elements/store/class-files';
import { whileConnected, windowOf } from '@tetris-elements/ui/page';

/**
 * While the host is visible, it gets the files that are dropped anywhere in the window, and has the attribute
 * `drag-over` as they are dragged. A dropped file never replaces the page, as the table of results would be lost.
 * `sources` is the same drop for `readClassFiles`, with its folders.
 */
export function onFileDrop(host: ReactiveElement, receive: (files: File[], sources: Source[]) => void): void {
  const handleDrag = (event: DragEvent): void => {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const isVisible = host.getClientRects().length > 0;
    host.toggleAttribute('drag-over', isVisible && type === 'dragover');
    if (isVisible && type === 'drop') receive([...dataTransfer.files], droppedSources(dataTransfer));
  };
  whileConnected(host, (signal) => {
    // The code editor would insert a file's text, unless the drop is cancelled before it gets there.
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      windowOf(host).addEventListener(type, handleDrag, { signal, capture: true });
  });
}
