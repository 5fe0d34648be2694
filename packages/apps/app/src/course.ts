// The entry for teaching programming: every tag of `all.ts`, and the lab, which is too large for a page that only plays.
export * from '@tetris-elements/lab';
export * from './all.js';
