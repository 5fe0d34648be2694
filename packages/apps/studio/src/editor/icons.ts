import type { TemplateResult } from 'lit';
import { iconButton, ICONS } from '@tetris-elements/ui/widgets';

export const EDITOR_ICONS = {
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  duplicate: 'M9 9h11v11H9zM15 5V4H4v11h1',
  delete: ICONS.delete,
  puzzle: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  generated: 'M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  tournament: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8',
  course: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  list: 'M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1',
  erase: 'M8 5h13v14H8l-6-7zM12 9l5 6M17 9l-5 6',
};

/** A button that shows an icon alone. It keeps the focus when it has nothing more to do, as Undo does at the end. */
export function toolButton(
  tool: keyof typeof EDITOR_ICONS,
  name: string,
  isEnabled: boolean,
  onClick: () => void,
): TemplateResult {
  return iconButton(tool, name, EDITOR_ICONS[tool], onClick, { disabled: !isEnabled });
}
