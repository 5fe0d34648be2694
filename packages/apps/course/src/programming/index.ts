import { defineCourse } from '@tetris-elements/lesson/kinds';
import { programmingCourse } from './course.js';

defineCourse('programming', programmingCourse);
