import { version as released } from '../../../../package.json';

/** The version of tetris-elements, such as `1.2.3`. */
export const version: string = released;
