/**
 * Calls back with a JSON file that is dropped on the element. Any other file is left to what lies under the pointer,
 * such as the code editor, unless `takesAnyFile` is set.
 */
export function onHandInDrop(
  element: HTMLElement,
  receive: (file: File) => void,
  takesAnyFile = false,
): void {
  const handleDrag = (event: DragEvent): void => {
    const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === 'file');
    if (!item || !(takesAnyFile || item.type === 'application/json')) return;
    event.preventDefault();
    event.stopPropagation();
    const file = event.type === 'drop' && item.getAsFile();
    if (file) receive(file);
  };
  for (const type of ['dragover', 'drop'] as const)
    element.addEventListener(type, handleDrag, { capture: true });
}
