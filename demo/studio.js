import '@tetris-elements/studio';
