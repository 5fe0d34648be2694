import './output.js';

export { codeStyles } from './code.styles.js';
