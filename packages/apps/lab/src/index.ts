import { define } from '@tetris-elements/ui/page';
import { TetrisLab } from './lab.js';
import type { LabResult } from './result.js';

export { TetrisLab, type LabResult };

define('tetris-lab', TetrisLab);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-lab': TetrisLab;
  }

  interface GlobalEventHandlersEventMap {
    'tetris-code': CustomEvent<{ readonly code: string }>;
    'tetris-run': CustomEvent<LabResult>;
  }
}
