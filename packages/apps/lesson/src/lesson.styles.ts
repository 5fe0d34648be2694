import { colorStyles, dialogStyles, playStyles } from '@tetris-elements/tetris-ui/card';
import { resultLayerStyles, resultStyles } from '@tetris-elements/ui/result';
import { nameEntryStyles } from '@tetris-elements/ui/scores';
import { skinStyles } from '@tetris-elements/ui/theme';
import { cardStyles } from '@tetris-elements/ui/widgets';
import { layoutStyles } from './layout.styles.js';
import { overviewStyles } from './overview.styles.js';
import { platformWarningStyles } from './platform-warning.styles.js';
import { solutionStyles } from './solution-dialog.styles.js';
import { taskTextStyles } from './task-text.styles.js';
import { tileStyles } from './tiles.styles.js';
import { workNoticeStyles } from './work-notice.styles.js';

export const lessonStyles = [
  skinStyles,
  cardStyles,
  colorStyles,
  playStyles,
  dialogStyles,
  solutionStyles,
  nameEntryStyles,
  resultStyles,
  resultLayerStyles,
  tileStyles,
  taskTextStyles,
  overviewStyles,
  workNoticeStyles,
  layoutStyles,
  platformWarningStyles,
];
