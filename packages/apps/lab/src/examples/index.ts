import './examples.js';

export type { LabExamples } from './examples.js';
export { summaryText } from './summary-text.js';
