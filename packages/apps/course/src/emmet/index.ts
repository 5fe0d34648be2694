import { defineCourse, defineTaskKind } from '@tetris-elements/lesson/kinds';
import { emmetCourse } from './course.js';
import './emmet-task.js';
import { emmetKind } from './kind.js';

defineTaskKind('emmet', emmetKind);
defineCourse('emmet', emmetCourse);
