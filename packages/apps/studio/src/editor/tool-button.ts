import type { TemplateResult } from 'lit';
import { iconButton } from '@tetris-elements/ui/widgets';

export const TOOL_ICONS = {
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  duplicate: 'M9 9h11v11H9zM15 5V4H4v11h1',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

/** A button that shows an icon alone. It keeps the focus when it has nothing more to do, as Undo does at the end. */
export function toolButton(
  tool: keyof typeof TOOL_ICONS,
  name: string,
  isReady: boolean,
  act: () => void,
): TemplateResult {
  return iconButton(tool, name, TOOL_ICONS[tool], act, { disabled: !isReady });
}
