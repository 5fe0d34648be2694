import './output.js';
import './problem.js';

export { codeStyles } from './code.styles.js';
