// What the studio needs of our kinds of task and courses. Pupils' pages never get this file.
export type { TeacherPart } from './teacher-part.js';
export { botKind } from './bot/index.js';
export { codeKind } from './code/index.js';
export { programmingCourse } from './programming/course.js';
export { programmingSolutions } from './programming/solutions.js';
export { emmetCourse, emmetKind, emmetProblemText, emmetSample } from './emmet/authoring.js';
