// What `tetris.js` and `course.js` export to a page without a bundler.
export { defineTaskKind } from '@tetris-elements/lesson/kinds';
export { GameLink } from '@tetris-elements/protocol';
export { version } from '@tetris-elements/store/version';
