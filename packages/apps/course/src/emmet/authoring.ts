import './emmet-task.js';

export { emmetCourse } from './course.js';
export { emmetKind, emmetProblemText } from './kind.js';
export { emmetSample } from './sample.js';
