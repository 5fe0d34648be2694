import { defineTaskKind } from '@tetris-elements/lesson/kinds';
import { botKind } from './index.js';

defineTaskKind('bot', botKind);
