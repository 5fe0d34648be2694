import { defineTaskKind } from '@tetris-elements/lesson/kinds';
import './emmet-task.js';
import { emmetKind } from './kind.js';

defineTaskKind('emmet', emmetKind);
