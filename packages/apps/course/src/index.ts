// Defines the kinds of task and the courses that are too large for a page that only plays.
import './emmet/index.js';
