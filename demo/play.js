import '@tetris-elements/app/all';
