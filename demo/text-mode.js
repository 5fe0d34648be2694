import 'tetris-elements';
import './text-board.js';
