/** How many rows Page Up and Page Down move. */
const PAGE_ROWS = 10;

/** Moves the focus among the buttons of a table's body, which has the same number of them in each row. */
export function moveInGrid(event: KeyboardEvent): void {
  const { rows } = event.currentTarget as HTMLTableSectionElement;
  const tableRow = (event.target as Element).closest('tr')!;
  const buttons = [...tableRow.querySelectorAll('button')];
  const [row, column] = [tableRow.sectionRowIndex, buttons.indexOf(event.target as HTMLButtonElement)];
  const targets: Record<string, [row: number, column: number]> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    PageUp: [row - PAGE_ROWS, column],
    PageDown: [row + PAGE_ROWS, column],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? Infinity : row, Infinity],
  };
  const target = targets[event.key];
  if (!target || event.altKey || event.metaKey) return;
  event.preventDefault();
  const nearest = <Item>(items: ArrayLike<Item>, index: number): Item =>
    items[Math.max(0, Math.min(index, items.length - 1))]!;
  const button = nearest(nearest(rows, target[0]).querySelectorAll('button'), target[1]);
  button.focus({ preventScroll: true });
  button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** The grid is one stop for Tab: the button that had the focus last, or else the first. */
export function setTabStop(body: Element, wanted?: HTMLButtonElement): void {
  const before = body.querySelector<HTMLButtonElement>('[tabindex="0"]');
  const stop = wanted ?? before ?? body.querySelector('button');
  if (before) before.tabIndex = -1;
  if (stop) stop.tabIndex = 0;
}
