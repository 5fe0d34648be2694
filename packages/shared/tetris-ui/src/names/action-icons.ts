import type { TemplateResult } from 'lit';
import type { Action } from '@tetris-elements/protocol';
import { icon } from '@tetris-elements/ui/widgets';

/** The actions whose buttons show an icon and no name. */
export type PadAction = Action | 'undo' | 'hint';

const PATHS: Record<PadAction, string> = {
  'rotate-left': 'M4 4v5h5M4.5 9a8 8 0 1 1-.2 5',
  'hard-drop': 'M7 4l5 5 5-5M7 10l5 5 5-5M6 20h12',
  'rotate-right': 'M20 4v5h-5M19.5 9a8 8 0 1 0 .2 5',
  left: 'M15 5l-7 7 7 7',
  'soft-drop': 'M5 9l7 7 7-7',
  right: 'M9 5l7 7-7 7',
  'rotate-180': 'M5 19v-8a6.5 6.5 0 0 1 13 0v8M14 15l4 4 4-4',
  hold: 'M4 8h15l-4-4M20 16H5l4 4',
  undo: 'M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  hint: 'M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4',
};

/** What an action's button shows. A text that names such a button shows its icon too. */
export function actionIcon(action: PadAction): TemplateResult {
  return icon(PATHS[action]);
}
