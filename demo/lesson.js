import 'tetris-elements/lesson';
