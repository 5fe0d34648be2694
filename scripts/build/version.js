import { readFileSync } from 'node:fs';

/** @type {{version: string}} */
export const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The first line of a drop-in. Minifiers keep a comment that begins with `!`. */
export const BANNER = `/*! tetris-elements ${version} | MIT licence */`;
