export { Checker } from './checker.js';
