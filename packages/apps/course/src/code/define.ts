import { defineTaskKind } from '@tetris-elements/lesson/kinds';
import { codeKind } from './index.js';

defineTaskKind('code', codeKind);
