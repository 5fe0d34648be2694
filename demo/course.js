import 'tetris-elements/course';
