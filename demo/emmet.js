import 'tetris-elements/emmet';
