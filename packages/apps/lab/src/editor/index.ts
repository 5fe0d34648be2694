import { define } from '@tetris-elements/ui/page';
import { LabEditor } from './editor.js';

define('tetris-lab-editor', LabEditor);

export { LabEditor };
export type { LineProblem } from './problem-mark.js';
