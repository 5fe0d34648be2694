import './examples.js';

export { summaryText } from './summary-text.js';
