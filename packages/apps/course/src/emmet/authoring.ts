import './emmet-task.js';

export { emmetKind, emmetProblemText } from './kind.js';
export { emmetSample } from './sample.js';
