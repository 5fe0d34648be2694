import type { ReactiveElement } from 'lit';
import { droppedSources, type Source } from '@tetris-elements/store/class-files';
import { whileConnected, windowOf } from '@tetris-elements/ui/page';

/**
 * While its host is on show, it takes the files that are dropped anywhere in the window. At no time may a dropped file
 * replace the page, as the table would be lost. `sources` is the same drop for `readClassFiles`, with its folders.
 */
export class FileDrop {
  isHovering = false;

  constructor(
    private readonly host: ReactiveElement,
    take: (files: File[], sources: Source[]) => void,
  ) {
    const follow = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const isShown = host.getClientRects().length > 0;
      this.hover(isShown && type === 'dragover');
      if (isShown && type === 'drop') take([...dataTransfer.files], droppedSources(dataTransfer));
    };
    whileConnected(host, (signal) => {
      for (const type of ['dragover', 'dragleave', 'drop'] as const)
        windowOf(host).addEventListener(type, follow, { signal });
    });
  }

  private hover(isHovering: boolean): void {
    if (isHovering !== this.isHovering) this.host.requestUpdate();
    this.isHovering = isHovering;
  }
}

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
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      windowOf(host).addEventListener(type, handleDrag, { signal });
  });
}
