// With a bundler, you pay only for the parts you import.
import 'tetris-elements/game';
import 'tetris-elements/layout';
import 'tetris-elements/board';
import 'tetris-elements/preview';
import 'tetris-elements/controls';
import 'tetris-elements/result';
import 'tetris-elements/score';
import 'tetris-elements/saves';
